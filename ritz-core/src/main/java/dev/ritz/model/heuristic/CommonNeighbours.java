package dev.ritz.model.heuristic;

import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;

/**
 * |N(u) ∩ N(v)|. Newman, <i>Clustering and preferential attachment in growing networks</i>, 2001.
 */
public record CommonNeighbours(Settings settings) implements PathHeuristic {

    public static CommonNeighbours defaults() {
        return new CommonNeighbours(Settings.SEEDED);
    }

    @Override
    public String name() {
        return "cn";
    }

    @Override
    public String summary() {
        return "Common neighbours: how many neighbours two nodes share";
    }

    @Override
    public Trainer with(Settings settings) {
        return new CommonNeighbours(settings);
    }

    @Override
    public double weight(int degree) {
        return 1;
    }
}
