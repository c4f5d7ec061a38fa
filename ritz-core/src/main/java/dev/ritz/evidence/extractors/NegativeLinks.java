package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Extraction.Walk;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.Transitions;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Triples;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How many dislikes, or known non-links, each end has, and walks that follow some. What a step along one means, as in "the
 * enemy of my enemy", is left to the learner (Leskovec, Huttenlocher and Kleinberg, 2010).
 */
final class NegativeLinks extends FeatureExtractor {
    private final Negatives.Kind kind;

    NegativeLinks(String id, Negatives.Kind kind) {
        super(id, Feature.Group.NEGATIVES, Scope.LOCAL);
        this.kind = kind;
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.negatives().contains(kind);
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE.with("budget", planning.walkBudget() / 2);
    }

    /** Negatives are not in the overlay's rows. */
    @Override
    public boolean followsChanges() {
        return false;
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(8, 6, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Graph plus = out.graph();
        Triples negatives = out.view().negatives(kind);
        Graph minus = negatives.untyped(plus.directed());
        addCounts("given", minus.successors(), plus.successors(), out);
        addWalks(plus.neighbours(), minus.neighbours(), chosen.get("budget"), out);
        if (plus.directed()) {
            addCounts("received", minus.predecessors(), plus.predecessors(), out);
            addDirectedWalks(plus, minus, chosen.get("budget"), out);
        }
        if (out.view().triples() != null) {
            addCountsByType(out.view().typed(), negatives, out);
        }
    }

    private static void addCounts(String name, Adjacency minus, Adjacency plus, Extraction out) {
        out.trait(name, minus::degree);
        out.trait(name + "-share", node -> share(minus.degree(node), plus.degree(node)));
    }

    /** A little is added, so that a node with many links and no negative is further from one than a node with few. */
    private static double share(int negatives, int links) {
        return (negatives + 0.1) / (negatives + links + 1);
    }

    /** Each is named by its steps: p along a link, and n along a negative. */
    private static void addWalks(Adjacency plus, Adjacency minus, int budget, Extraction out) {
        Transitions p = Transitions.random(plus);
        Transitions n = Transitions.random(minus);
        Walk liked = out.walk(Transitions.counting(plus), budget);
        Walk disliked = out.walk(Transitions.counting(minus), budget);
        Map<String, Walk> two = new TreeMap<>(
                Map.of("pp", liked.then(p), "pn", liked.then(n), "np", disliked.then(p), "nn", disliked.then(n)));
        two.forEach((name, walk) -> {
            walk.then(n).report(name + "n");
            if (!name.equals("pp")) {
                walk.then(p).report(name + "p");
                if (!out.graph().twoSided()) {
                    walk.report(name);
                }
            }
        });
    }

    /** What those whom the source likes, dislikes or is liked by think of the target, and the target of the source. */
    private static void addDirectedWalks(Graph plus, Graph minus, int budget, Extraction out) {
        Transitions likes = Transitions.counting(plus.successors());
        Transitions dislikes = Transitions.counting(minus.successors());
        Walk disliked = out.walk(dislikes, budget);
        out.walk(Transitions.counting(minus.predecessors()), budget)
                .report("reverse")
                .then(dislikes)
                .report("in-n-out-n");
        out.walk(likes, budget).then(dislikes).report("out-p-out-n");
        out.walk(Transitions.counting(plus.predecessors()), budget)
                .then(dislikes)
                .report("in-p-out-n");
        disliked.then(dislikes).report("out-n-out-n");
        disliked.then(likes).report("out-n-out-p");
    }

    private static void addCountsByType(Triples links, Triples negatives, Extraction out) {
        int first = out.column("of-type.source", Role.PLAIN);
        Stream.of("of-type-share.source", "of-type.target", "of-type-share.target")
                .forEach(name -> out.column(name, Role.PLAIN));
        out.reader((source, targets, rows) -> {
            for (int i = 0; i < targets.length; i++) {
                for (int end = 0; end < 2; end++) {
                    int node = end == 0 ? source.node() : targets[i];
                    int relation = end == 0 ? source.relation() : links.types().inverse(source.relation());
                    int count = negatives.degree(node, relation);
                    rows.set(i, first + 2 * end, count);
                    rows.set(i, first + 2 * end + 1, (float) share(count, links.degree(node, relation)));
                }
            }
        });
    }
}
