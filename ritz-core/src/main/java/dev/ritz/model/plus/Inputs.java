package dev.ritz.model.plus;

import java.util.Locale;

/** Which of its three inputs the model uses; anything but {@link #ALL} is for ablation. */
public enum Inputs {
    ALL(true, true, true),
    NO_BLOCK(true, true, false),
    NO_DECODER(true, false, true),
    EVIDENCE(true, false, false),
    NO_EVIDENCE(false, true, true);

    final boolean evidence;
    final boolean decoder;
    final boolean block;

    Inputs(boolean evidence, boolean decoder, boolean block) {
        this.evidence = evidence;
        this.decoder = decoder;
        this.block = block;
    }

    static Inputs parse(String text) {
        return valueOf(text.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
