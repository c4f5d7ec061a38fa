package dev.ritz.audit;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Network;
import dev.ritz.graph.Triples;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A short phrase on how little the rest of a graph says for one of its links. It states facts, not the model's workings. */
final class Doubts {
    /** Look-ups for one count, past which it says "at least". */
    private static final int BUDGET = 10_000;

    private final Network network;
    private final Adjacency around;
    private final Triples disliked;

    Doubts(Network network) {
        this.network = network;
        around = network.graph().neighbours();
        disliked =
                network.negatives().get(Negatives.Kind.DISLIKE, network.graph().nodes(), network.linkTypes());
    }

    String about(Triples links, int link) {
        int u = links.head(link);
        int v = links.tail(link);
        List<String> facts = new ArrayList<>();
        int relation = links.types().inverse(links.relation(link));
        if (network.triples() != null && links.degree(v, relation) == 1) {
            facts.add(network.shown(v) + " is the answer of no other link of this type");
        }
        int dislikes = disliked.degree(v, relation);
        if (dislikes > 0) {
            facts.add(String.format(
                    Locale.ROOT,
                    "%s got %s, and %s",
                    network.shown(v),
                    count(dislikes, "dislike"),
                    count(links.degree(v, relation) - 1, "other link")));
        }
        if (u != v) {
            facts.add(support(u, v) + "; " + others(u) + " and " + others(v));
        }
        return facts.isEmpty() ? others(u) : String.join("; ", facts);
    }

    private String others(int node) {
        return network.shown(node) + " has " + count(Math.max(0, around.degree(node) - 1), "other neighbour");
    }

    private String support(int u, int v) {
        int small = around.degree(u) <= around.degree(v) ? u : v;
        int large = small == u ? v : u;
        int shared = network.graph().twoSided() ? 0 : shared(small, large, -1);
        if (shared > 0) {
            return (around.degree(small) > BUDGET ? "at least " : "") + count(shared, "shared neighbour");
        }
        int paths = 0;
        int left = BUDGET;
        for (int i = 0; i < around.degree(small) && left > 0; i++) {
            int via = around.neighbour(small, i);
            left -= via == large ? 0 : Math.min(around.degree(via), around.degree(large));
            paths += via == large ? 0 : shared(via, large, small);
        }
        String three = left > 0
                ? count(paths, "path") + " of three links"
                : paths > 0 ? "at least " + count(paths, "path") + " of three links" : "few paths of three links";
        return network.graph().twoSided() ? three : "no shared neighbour and " + three;
    }

    private int shared(int u, int v, int except) {
        int small = around.degree(u) <= around.degree(v) ? u : v;
        return (int) around.first(small, BUDGET)
                .filter(node -> node != except && around.contains(small == u ? v : u, node))
                .count();
    }

    private static String count(int count, String noun) {
        return count == 0 ? "no " + noun : String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
