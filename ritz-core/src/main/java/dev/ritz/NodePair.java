package dev.ritz;

/** Two nodes, by name or by unique label. With two sides, the source is on the source side. */
public record NodePair(String source, String target) {}
