package dev.ritz.explain;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The effects of each kind of evidence on a model that cannot take its own score apart. The links of the pair's ends
 * fall into kinds, and their features are one more. The model is asked with every subset of the kinds, and a kind's
 * effect is its Shapley value: what it adds, averaged over all orders of adding them.
 */
final class Ablation {
    private final WhatIf whatIf;
    private final View view;
    private final Graph graph;
    private final Map<Kind, Pairs.Builder> links = new EnumMap<>(Kind.class);

    private enum Kind {
        REPEAT("their earlier link"),
        REVERSE("the link in reverse"),
        SHARED("shared neighbours"),
        PATHS("paths of three links"),
        OTHER("their other links"),
        FEATURES("features");

        private final String title;

        Kind(String title) {
            this.title = title;
        }
    }

    private Ablation(WhatIf whatIf) {
        this.whatIf = whatIf;
        view = whatIf.view();
        graph = view.graph();
        sortLinks(whatIf.asked(), whatIf.partner());
        sortLinks(whatIf.partner(), whatIf.asked());
        if (view.features() != null) {
            links.put(Kind.FEATURES, new Pairs.Builder());
        }
    }

    /** In log-odds of the confidence. They add up to what the pair gains over two nodes without links or features. */
    static Map<String, Double> effects(WhatIf whatIf, Job job) {
        return new Ablation(whatIf).shapleyValues(job);
    }

    private void sortLinks(int end, int otherEnd) {
        for (int neighbour : graph.neighbours().of(end)) {
            Pairs.Builder own = links.computeIfAbsent(kindOf(end, neighbour, otherEnd), kind -> new Pairs.Builder());
            own.add(end, neighbour);
            own.add(neighbour, end);
        }
    }

    private Kind kindOf(int end, int neighbour, int otherEnd) {
        Adjacency around = graph.neighbours();
        if (neighbour == otherEnd) {
            return graph.hasLink(whatIf.asked(), whatIf.partner()) ? Kind.REPEAT : Kind.REVERSE;
        }
        if (around.contains(otherEnd, neighbour)) {
            return Kind.SHARED;
        }
        return Arrays.stream(around.of(neighbour)).anyMatch(next -> next != end && around.contains(otherEnd, next))
                ? Kind.PATHS
                : Kind.OTHER;
    }

    private Map<String, Double> shapleyValues(Job job) {
        List<Kind> kinds = List.copyOf(links.keySet());
        List<Double> worth = job.map(1 << kinds.size(), set -> whatIf.logOdds(viewWith(kinds, set)));
        Map<String, Double> effects = new LinkedHashMap<>();
        for (int k = 0; k < kinds.size(); k++) {
            double effect = 0;
            for (int set = 0; set < worth.size(); set++) {
                if ((set & 1 << k) == 0) {
                    effect += (worth.get(set | 1 << k) - worth.get(set))
                            / (kinds.size() * binomial(kinds.size() - 1, Integer.bitCount(set)));
                }
            }
            effects.put(kinds.get(k).title, effect);
        }
        return effects;
    }

    private static double binomial(int n, int k) {
        return k == 0 ? 1 : binomial(n - 1, k - 1) * n / k;
    }

    private View viewWith(List<Kind> kinds, int set) {
        Pairs hidden = Pairs.NONE;
        NodeFeatures features = view.nodeFeatures();
        for (int k = 0; k < kinds.size(); k++) {
            if ((set & 1 << k) == 0) {
                hidden = hidden.concat(
                        Objects.requireNonNull(links.get(kinds.get(k))).build());
                features = kinds.get(k) == Kind.FEATURES && features != null ? withoutEnds(features) : features;
            }
        }
        return new View(graph, features).withNegatives(view.negatives()).without(hidden);
    }

    private NodeFeatures withoutEnds(NodeFeatures features) {
        return features.select(IntStream.range(0, features.rows())
                .map(node -> node == whatIf.asked() || node == whatIf.partner() ? -1 : node)
                .toArray());
    }
}
