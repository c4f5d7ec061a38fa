package dev.ritz.evidence;

import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** Numbers that describe one node, given for both ends of a pair. It is filled before the first lens is made. */
final class NodeTraits implements Clue {
    /** Enough of the leading nodes that most sources have no link to many of them. */
    private static final int LEADERS = 256;

    private final Nodes nodes;
    private final List<String> names = new ArrayList<>();
    private final List<float[]> traits = new ArrayList<>();
    private final List<Channel> leadingSources = new ArrayList<>();
    private final List<Channel> leadingTargets = new ArrayList<>();

    NodeTraits(Nodes nodes) {
        this.nodes = nodes;
    }

    void report(String name, IntToDoubleFunction trait) {
        names.add(name);
        traits.add(Matrix.of(1, nodes.count(), (row, node) -> trait.applyAsDouble(node))
                .values());
    }

    /** Reports a trait, and proposes the nodes that have most of it to every source. */
    void propose(String name, IntToDoubleFunction trait) {
        report(name, trait);
        float[] values = traits.get(traits.size() - 1);
        leadingSources.add(leaders(values, 0, nodes.sourceCount()));
        leadingTargets.add(leaders(values, nodes.sourceCount(), nodes.count()));
    }

    private static Channel leaders(float[] values, int from, int to) {
        BestNodes best = new BestNodes(LEADERS, node -> true);
        for (int node = from; node < to; node++) {
            best.offer(node, values[node]);
        }
        int[] leaders = best.nodes();
        return proposals -> {
            for (int node : leaders) {
                proposals.offer(node, values[node]);
            }
        };
    }

    /** A row of traits for each of the nodes. */
    Matrix of(int[] chosen) {
        return Matrix.of(chosen.length, traits.size(), (i, trait) -> traits.get(trait)[chosen[i]]);
    }

    @Override
    public List<Column> columns() {
        return names.stream()
                .flatMap(name -> Stream.of(
                        new Column("source's " + name, Column.Kind.SOURCE_TRAIT), Column.plain("target's " + name)))
                .toList();
    }

    @Override
    public Lens lens() {
        return new Lens() {
            @Override
            public void describe(int source, int target, Row row) {
                for (float[] trait : traits) {
                    row.add(trait[source]);
                    row.add(trait[target]);
                }
            }

            @Override
            public List<Channel> channels(int source) {
                return nodes.partnersStart(source) == 0 ? leadingSources : leadingTargets;
            }
        };
    }
}
