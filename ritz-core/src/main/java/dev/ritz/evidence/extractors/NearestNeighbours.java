package dev.ritz.evidence.extractors;

import dev.ritz.evidence.BestNodes;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Extraction.Walk;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.NodeVector;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.SparseVector;
import dev.ritz.evidence.Transitions;
import dev.ritz.evidence.WalkStep;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.sampling.Table;
import dev.ritz.support.Job;
import dev.ritz.support.Pool;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * Nearest-neighbour collaborative filtering (Sarwar et al., 2001). Each node's <i>peers</i> are the few whose links are
 * most like its own: by the cosine of their rows of the adjacency matrix, a shared neighbour of degree d counting d^-½.
 * A walk weighs all who share a neighbour alike, while these let the nearest count most.
 */
final class NearestNeighbours extends FeatureExtractor {
    private record Scratch(SparseVector near, NodeVector shared) {}

    /** From each node to its peers, and back. */
    private record Steps(Transitions out, Transitions back) {
        static Steps of(SparseMatrix matrix) {
            return new Steps(Transitions.of(matrix), Transitions.of(matrix.transpose()));
        }
    }

    NearestNeighbours() {
        super("nearest-neighbours", Feature.Group.NEAREST_NEIGHBOURS, Scope.GLOBAL);
    }

    /** The totals hold the table to 64 MB and its search to 2^27 links, until the floors are reached. */
    @Override
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE
                .with("peers", planning.shareOf(1 << 23, 16, 32))
                .with("search-budget", planning.shareOf(1 << 27, 1_000, 8_000))
                .with("budget", planning.walkBudget())
                .with("directed", planning.graph().directed() ? 1 : 0);
    }

    @Override
    public List<TableSpec> tables(Hyperparameters chosen) {
        TableSpec peers = spec("peers", Graph::neighbours, Graph::neighbours, chosen);
        return chosen.get("directed") == 0
                ? List.of(peers)
                : List.of(
                        peers,
                        spec("senders", Graph::successors, Graph::predecessors, chosen),
                        spec("receivers", Graph::predecessors, Graph::successors, chosen));
    }

    private static TableSpec spec(
            String kind, Function<Graph, Adjacency> around, Function<Graph, Adjacency> back, Hyperparameters chosen) {
        int peers = chosen.get("peers");
        int budget = chosen.get("search-budget");
        return new TableSpec(
                kind,
                List.of(peers, budget),
                true,
                (view, job) -> search(around.apply(view.graph()), back.apply(view.graph()), peers, budget, job));
    }

    /** For each peer: its number and cosine, two weights, and both again in a transpose. */
    @Override
    public boolean followsChanges() {
        return true;
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(8L * (1 + chosen.get("directed")) * chosen.get("peers") + 4, 0, 2L * chosen.get("peers"));
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        List<Table> tables = tables(chosen).stream().map(out::table).toList();
        int budget = chosen.get("budget");
        int peers = chosen.get("peers");
        Transitions links = out.counting();
        SparseMatrix cosines = tables.get(0).sparse("cosines");
        Steps votes = out.once("votes", () -> Steps.of(votes(tables.get(0))));
        // The sixth power of the cosine leaves only near twins.
        Steps twins = out.once(
                "twins",
                () -> Steps.of(cosines.map((node, other, cosine) -> {
                    double cube = cosine * cosine * cosine;
                    return Math.max(Transitions.LEAST, cube * cube);
                })));
        // A node that an overlay has added has no peers.
        IntPredicate searched = node -> node < cosines.rows() && cosines.start(node) < cosines.end(node);
        out.trait("nearest", node -> searched.test(node) ? cosines.value(cosines.start(node)) : 0);
        out.trait("mean-cosine", node -> searched.test(node) ? cosines.rowSum(node) / peers : 0);
        out.trait(
                "closure",
                node -> node < cosines.rows() ? tables.get(0).dense("closure").get(node, 0) : 0);
        Walk neighbours = out.walk(links, budget);
        Walk voters = out.walk(votes.out, budget);
        voters.then(links).propose("source-peers");
        out.walk(twins.out, budget).then(links).report("source-twins");
        Walk voted = neighbours.then(votes.back).propose("target-peers");
        neighbours.then(twins.back).report("target-twins");
        Walk resembling = neighbours.then(votes.out).propose("neighbours-peers");
        if (out.graph().twoSided()) {
            voters.then(votes.out).then(links).propose("source-second-peers");
            voted.then(votes.back).report("target-second-peers");
            resembling.then(votes.out).propose("neighbours-second-peers");
        } else {
            voters.report("peer").then(votes.back).report("shared-peers");
        }
        if (chosen.get("directed") > 0) {
            Transitions arcs = Transitions.counting(out.graph().successors());
            out.explainAs(Feature.Group.DIRECTION);
            out.walk(out.once("senders", () -> Transitions.of(votes(tables.get(1)))), budget)
                    .then(arcs)
                    .propose("senders");
            out.walk(arcs, budget)
                    .then(out.once(
                            "receivers",
                            () -> Transitions.of(votes(tables.get(2)).transpose())))
                    .propose("receivers");
        }
    }

    /** Each node's peers with shares that add up to 1, in proportion to the squared cosine. */
    private static SparseMatrix votes(Table table) {
        SparseMatrix squares = table.sparse("cosines").map((node, other, cosine) -> cosine * cosine);
        double[] totals = new double[squares.rows()];
        Arrays.setAll(totals, node -> squares.rowSum(node));
        return squares.map((node, other, square) -> Math.max(Transitions.LEAST, square / totals[node]));
    }

    /**
     * Compares nodes by {@code around}; {@code back} is that reversed. A node's closure, a weighted clustering
     * coefficient, is how much of its neighbourhood its neighbours share.
     */
    private static Table search(Adjacency around, Adjacency back, int peers, int budget, Job job) {
        int count = around.nodeCount();
        SparseMatrix rarity = around.toMatrix((node, other, link) -> 1 / Math.sqrt(back.degree(other)));
        float[] inverseLengths = Matrix.of(1, count, (row, node) -> 1 / Math.sqrt(rarity.rowSum(node)))
                .values();
        WalkStep out = new WalkStep(Transitions.of(rarity), budget);
        WalkStep home = new WalkStep(Transitions.counting(back), budget);
        Pool<Scratch> pool = new Pool<>(() -> new Scratch(new SparseVector(), new NodeVector(count)));
        float[] closure = new float[count];
        SparseMatrix cosines = NearestRows.of(
                count,
                job,
                node -> pool.with(scratch -> {
                    NodeVector shared = scratch.shared();
                    out.start(node, scratch.near());
                    home.step(scratch.near(), shared);
                    float inverse = inverseLengths[node];
                    for (int i = 0; i < scratch.near().size(); i++) {
                        closure[node] += shared.get(scratch.near().node(i)) * inverse * inverse / around.degree(node);
                    }
                    BestNodes best = new BestNodes(peers, other -> other != node);
                    for (int i = 0; i < shared.size(); i++) {
                        int other = shared.node(i);
                        best.offer(other, shared.get(other) * inverse * inverseLengths[other]);
                    }
                    return best;
                }));
        return new Table(Map.of("closure", new Matrix(count, 1, closure)), Map.of("cosines", cosines));
    }
}
