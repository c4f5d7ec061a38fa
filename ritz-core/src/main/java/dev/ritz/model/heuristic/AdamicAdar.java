package dev.ritz.model.heuristic;

import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;

/**
 * The sum of 1 / ln d(z) over z in N(u) ∩ N(v). Adamic and Adar, <i>Friends and neighbors on the Web</i>, 2003.
 */
public record AdamicAdar(Settings settings) implements PathHeuristic {

    public static AdamicAdar defaults() {
        return new AdamicAdar(Settings.SEEDED);
    }

    @Override
    public String name() {
        return "aa";
    }

    @Override
    public String summary() {
        return "Adamic-Adar: shared neighbours, each worth 1 / log of its degree";
    }

    @Override
    public Trainer with(Settings settings) {
        return new AdamicAdar(settings);
    }

    @Override
    public double weight(int degree) {
        return 1 / StrictMath.log(degree);
    }
}
