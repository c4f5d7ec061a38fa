package dev.ritz.model.heuristic;

import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;

/**
 * |N(u) ∩ N(v)| / |N(u) ∪ N(v)|. Liben-Nowell and Kleinberg, <i>The link-prediction problem for social
 * networks</i>, 2007. On two sides it is the share of the pairs in N(u) × N(v) that are linked.
 */
public record Jaccard(Settings settings) implements PathHeuristic {

    public static Jaccard defaults() {
        return new Jaccard(Settings.SEEDED);
    }

    @Override
    public String name() {
        return "jaccard";
    }

    @Override
    public String summary() {
        return "Jaccard: the share of two nodes' neighbours that they have in common";
    }

    @Override
    public Trainer with(Settings settings) {
        return new Jaccard(settings);
    }

    @Override
    public double weight(int degree) {
        return 1;
    }

    @Override
    public double scale(double sum, int degreeU, int degreeV, boolean twoSided) {
        return sum / (twoSided ? (double) degreeU * degreeV : degreeU + degreeV - sum);
    }
}
