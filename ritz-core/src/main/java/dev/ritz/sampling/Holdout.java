package dev.ritz.sampling;

import dev.ritz.graph.Pairs;

/** Some links, and a view from which they are absent. */
public record Holdout(View visible, Pairs hidden) {}
