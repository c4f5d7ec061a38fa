package dev.ritz.model.gnn;

import static dev.ritz.nn.Algebra.minus;
import static dev.ritz.nn.Algebra.multiply;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.times;
import static dev.ritz.nn.Shapes.selectRows;
import static dev.ritz.nn.Shapes.sideBySide;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.gnn.PathStep.Query;
import dev.ritz.nn.Activations;
import dev.ritz.nn.Algebra;
import dev.ritz.nn.Mlp;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.support.Pool;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The generalised Bellman-Ford iteration of {@link NbfNet}, from a source u.
 *
 * <pre>
 * h⁰_x = q if x is u, and otherwise 0
 * m_x  = h⁰_x + Σ_r Σ_{y sends to x by r} w_r ⊙ h_y
 * h_x ← h_x + ReLU(LayerNorm([h_x | m_x] W + b))
 * </pre>
 *
 * Running that over the whole graph for each source is not needed. A node more than t hops from u has, at step t, the
 * state that it would have without any source, which is computed once for all pairs; and a node more than T - t hops
 * from v no longer matters to v. So a pair costs only its {@link PathNodes}, and the result is the same.
 */
final class BellmanFord implements PairNetwork {
    private static final int WIDTH = 32;
    private static final int READOUT_WIDTH = 64;

    private final boolean directed;
    private final Parameter query;
    private final List<Layer> layers;
    private final Mlp readout;

    /** The iteration without a source, at one step: every node's messages, and its state after them. */
    private record Background(Tensor messages, Tensor states) {}

    BellmanFord(Parameters parameters, int steps, boolean directed) {
        this.directed = directed;
        query = parameters.gaussian("query", 1, WIDTH, 1);
        layers = IntStream.rangeClosed(1, steps)
                .mapToObj(t -> new Layer(parameters, "step." + t, directed ? 2 : 1))
                .toList();
        readout = new Mlp(parameters, "readout", Activations::relu, 0, WIDTH, READOUT_WIDTH, 1);
    }

    @Override
    public Decoder encode(Tape encoding, Graph graph) {
        List<Adjacency> relations =
                directed ? List.of(graph.predecessors(), graph.successors()) : List.of(graph.neighbours());
        List<Background> backgrounds = backgrounds(encoding, relations);
        Pool<PathNodes> finders = new Pool<>(() -> new PathNodes(graph.neighbours(), layers.size()));
        return (tape, pairs) -> {
            List<Query> forwards = finders.with(finder -> IntStream.range(0, pairs.size())
                    .mapToObj(i -> new Query(pairs.source(i), finder.between(pairs.source(i), pairs.target(i))))
                    .toList());
            Tensor h = statesAt(pairs.targets(), tape, forwards, relations, backgrounds);
            if (directed) {
                return readout.apply(h);
            }
            List<Query> backwards = IntStream.range(0, pairs.size())
                    .mapToObj(i -> forwards.get(i).reversed(pairs.target(i)))
                    .toList();
            return readout.apply(plus(h, statesAt(pairs.sources(), tape, backwards, relations, backgrounds)));
        };
    }

    private List<Background> backgrounds(Tape tape, List<Adjacency> relations) {
        List<SparseMatrix> senders = relations.stream()
                .map(relation -> relation.toMatrix((node, other, link) -> 1))
                .toList();
        Tensor h = tape.constant(new Matrix(relations.get(0).nodeCount(), WIDTH));
        List<Background> backgrounds = new ArrayList<>(List.of(new Background(h, h)));
        for (Layer layer : layers) {
            Tensor messages = layer.messages(senders, h);
            h = layer.update(h, messages);
            backgrounds.add(new Background(messages, h));
        }
        return backgrounds;
    }

    /** The last state of each query's target. What is carried from step to step is the change from the background. */
    private Tensor statesAt(
            int[] targets, Tape tape, List<Query> queries, List<Adjacency> relations, List<Background> backgrounds) {
        Tensor change = selectRows(tape.of(query), new int[PathStep.rowCount(queries, 0)]);
        for (int t = 1; t <= layers.size(); t++) {
            PathStep step = PathStep.of(queries, t, relations);
            Layer layer = layers.get(t - 1);
            Background last = backgrounds.get(t - 1);
            Background next = backgrounds.get(t);
            Tensor h = plus(selectRows(last.states().on(tape), step.nodes()), selectRows(change, step.before()));
            Tensor messages = plus(
                    plus(selectRows(next.messages().on(tape), step.nodes()), layer.messages(step.senders(), change)),
                    selectRows(tape.of(query), step.boundary()));
            change = minus(layer.update(h, messages), selectRows(next.states().on(tape), step.nodes()));
        }
        int[] rows = new int[queries.size()];
        for (int i = 0, reached = 0; i < rows.length; i++) {
            rows[i] = queries.get(i).nodesByStep()[layers.size()].length == 0 ? -1 : reached++;
        }
        return plus(selectRows(backgrounds.get(layers.size()).states().on(tape), targets), selectRows(change, rows));
    }

    private static final class Layer {
        private final List<Parameter> relations;
        private final NormalisedLayer combine;

        Layer(Parameters parameters, String name, int relationCount) {
            relations = IntStream.range(0, relationCount)
                    .mapToObj(r -> parameters.gaussian(name + ".relation." + r, 1, WIDTH, 1))
                    .toList();
            combine = new NormalisedLayer(parameters, name, 2 * WIDTH, WIDTH, 0);
        }

        Tensor messages(List<SparseMatrix> senders, Tensor h) {
            return IntStream.range(0, relations.size())
                    .mapToObj(r -> multiply(times(senders.get(r), h), h.tape().of(relations.get(r))))
                    .reduce(Algebra::plus)
                    .orElseThrow();
        }

        Tensor update(Tensor h, Tensor messages) {
            return plus(h, combine.apply(sideBySide(h, messages)));
        }
    }
}
