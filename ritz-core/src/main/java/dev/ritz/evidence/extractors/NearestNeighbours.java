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
import dev.ritz.kernel.StoredMatrix;
import dev.ritz.kernel.Table;
import dev.ritz.storage.FloatArray;
import dev.ritz.support.Job;
import dev.ritz.support.Pool;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * Nearest-neighbour collaborative filtering (Sarwar et al., 2001). Each node's <i>peers</i> are the few whose links are
 * most like its own: by the cosine of their rows of the adjacency matrix, a shared neighbour of degree d counting d^-½.
 * A walk weighs all who share a neighbour alike, while these let the nearest count most.
 */
final class NearestNeighbours extends FeatureExtractor {
    private record Scratch(SparseVector near, NodeVector shared) {}

    NearestNeighbours() {
        super("nearest-neighbours", Feature.Group.NEAREST_NEIGHBOURS, Scope.GLOBAL);
    }

    /** The totals hold the table to 64 MB and its search to 2^27 links, until the floors are reached. Among many nodes, which are searched only twice, fewer peers are looked for harder. */
    @Override
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE
                .with("peers", planning.hasManyNodes() ? 16 : planning.shareOf(1 << 23, 16, 32))
                .with("search-budget", planning.shareOf(planning.hasManyNodes() ? 1 << 29 : 1 << 27, 1_000, 8_000))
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

    @Override
    public boolean followsChanges() {
        return true;
    }

    /** For each peer: its number and cosine, two weights, and in a transpose a number and both weights. */
    @Override
    public Memory memory(Hyperparameters chosen) {
        return Memory.inTables((7L + 7L * chosen.get("directed")) * chosen.get("peers") + 6, 0, 6);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        List<Table> tables = tables(chosen).stream().map(out::table).toList();
        int budget = chosen.get("budget");
        int peers = chosen.get("peers");
        Transitions links = out.counting();
        SparseMatrix cosines = tables.get(0).sparse("cosines");
        Table steps = out.kept("steps", () -> steps(cosines, out.job()));
        SparseMatrix back = steps.sparse("votes-back");
        Transitions votesOut = Transitions.of(cosines.withValues(steps.floats("votes")));
        Transitions votesBack = Transitions.of(back);
        Transitions twinsOut = Transitions.of(cosines.withValues(steps.floats("twins")));
        Transitions twinsBack = Transitions.of(back.withValues(steps.floats("twins-back")));
        StoredMatrix closure = tables.get(0).rows("closure");
        // A node that an overlay has added has no peers.
        IntPredicate searched = node -> node < cosines.rows() && cosines.start(node) < cosines.end(node);
        out.trait("nearest", node -> searched.test(node) ? cosines.value(cosines.start(node)) : 0);
        out.trait("mean-cosine", node -> searched.test(node) ? cosines.rowSum(node) / peers : 0);
        out.trait("closure", node -> node < cosines.rows() ? closure.row(node)[0] : 0);
        Walk neighbours = out.walk(links, budget);
        Walk voters = out.walk(votesOut, budget);
        voters.then(links).propose("source-peers");
        out.walk(twinsOut, budget).then(links).report("source-twins");
        Walk voted = neighbours.then(votesBack).propose("target-peers");
        neighbours.then(twinsBack).report("target-twins");
        Walk resembling = neighbours.then(votesOut).propose("neighbours-peers");
        if (out.graph().twoSided()) {
            voters.then(votesOut).then(links).propose("source-second-peers");
            voted.then(votesBack).report("target-second-peers");
            resembling.then(votesOut).propose("neighbours-second-peers");
        } else {
            voters.report("peer").then(votesBack).report("shared-peers");
        }
        if (chosen.get("directed") > 0) {
            Transitions arcs = Transitions.counting(out.graph().successors());
            out.explainAs(Feature.Group.DIRECTION);
            SparseMatrix senders = tables.get(1).sparse("cosines");
            SparseMatrix receivers = tables.get(2).sparse("cosines");
            FloatArray shares =
                    out.keptFloats("senders", () -> senders.map(votes(senders)).values());
            Table received = out.kept(
                    "receivers",
                    () -> Table.EMPTY.with(
                            "back", receivers.map(votes(receivers)).transpose()));
            out.walk(Transitions.of(senders.withValues(shares)), budget)
                    .then(arcs)
                    .propose("senders");
            out.walk(arcs, budget).then(Transitions.of(received.sparse("back"))).propose("receivers");
        }
    }

    /** The weights of a step from each node to its peers, and back. */
    private static Table steps(SparseMatrix cosines, Job job) {
        SparseMatrix.Mapping votes = votes(cosines);
        // The sixth power of the cosine leaves only near twins.
        SparseMatrix.Mapping twins = (node, other, cosine) -> {
            double cube = cosine * cosine * cosine;
            return Math.max(Transitions.LEAST, cube * cube);
        };
        // A matrix keeps its transpose, which this copy of it lets go.
        SparseMatrix back = cosines.withValues(cosines.values()).transpose();
        List<Supplier<SparseMatrix>> work = List.of(
                () -> cosines.map(votes),
                () -> cosines.map(twins),
                () -> back.map((peer, node, cosine) -> votes.apply(node, peer, cosine)),
                () -> back.map(twins));
        List<SparseMatrix> steps = job.map(work.size(), i -> work.get(i).get());
        return Table.EMPTY
                .with("votes", steps.get(0).values())
                .with("twins", steps.get(1).values())
                .with("votes-back", steps.get(2))
                .with("twins-back", steps.get(3).values());
    }

    /** Gives each node's peers shares that add up to 1, in proportion to the squared cosine. */
    private static SparseMatrix.Mapping votes(SparseMatrix cosines) {
        double[] totals = new double[cosines.rows()];
        for (int node = 0; node < totals.length; node++) {
            for (int at = cosines.start(node); at < cosines.end(node); at++) {
                totals[node] += cosines.value(at) * cosines.value(at);
            }
        }
        return (node, other, cosine) -> Math.max(Transitions.LEAST, cosine * cosine / totals[node]);
    }

    /**
     * Compares nodes by {@code around}; {@code back} is that reversed. A node's closure, a weighted clustering
     * coefficient, is how much of its neighbourhood its neighbours share.
     */
    private static Table search(Adjacency around, Adjacency back, int peers, int budget, Job job) {
        int count = around.nodeCount();
        SparseMatrix rarity = around.toMatrix((node, other, link) -> 1 / Math.sqrt(back.degree(other)), job);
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
        return Table.EMPTY.with("closure", new Matrix(count, 1, closure)).with("cosines", cosines);
    }
}
