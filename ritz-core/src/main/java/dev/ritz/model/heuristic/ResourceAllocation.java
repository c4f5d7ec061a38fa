package dev.ritz.model.heuristic;

import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;

/**
 * The sum of 1 / d(z) over z in N(u) ∩ N(v). Zhou, Lü and Zhang, <i>Predicting missing links via local
 * information</i>, 2009.
 */
public record ResourceAllocation(Settings settings) implements PathHeuristic {

    public static ResourceAllocation defaults() {
        return new ResourceAllocation(Settings.SEEDED);
    }

    @Override
    public String name() {
        return "ra";
    }

    @Override
    public String summary() {
        return "Resource allocation: shared neighbours, each worth 1 / its degree";
    }

    @Override
    public Trainer with(Settings settings) {
        return new ResourceAllocation(settings);
    }

    @Override
    public double weight(int degree) {
        return 1.0 / degree;
    }
}
