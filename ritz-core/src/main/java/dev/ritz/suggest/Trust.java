package dev.ritz.suggest;

/** What the kept-back links showed about the suggestions for one side's nodes. */
public record Trust(Calibration calibration, HeldOut heldOut) {}
