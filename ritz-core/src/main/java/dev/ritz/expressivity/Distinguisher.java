package dev.ritz.expressivity;

import dev.ritz.graph.Graph;
import dev.ritz.spectral.Constraints;
import dev.ritz.spectral.Lanczos;
import dev.ritz.spectral.Projector;
import dev.ritz.spectral.SymmetricOperator;
import dev.ritz.subgraph.Laplacian;
import dev.ritz.subgraph.Start;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.subgraph.Subgraphs;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Tells graphs apart by their bases. A graph's signature is the multiset, over its links and over the constraints of a
 * family, of the Ritz values from the anchored start in the link's whole enclosing subgraph.
 */
public record Distinguisher(ConstraintFamily constraints, int hops, int steps) {
    /** The defaults are those of LLwLC. */
    public static final int HOPS = 2;

    public static final int STEPS = 10;

    public static Distinguisher of(ConstraintFamily constraints) {
        return new Distinguisher(constraints, HOPS, STEPS);
    }

    /** Compares every graph with every other. It holds all signatures at once. */
    public Groups group(List<Graph> graphs, Job job) {
        List<Signature> signatures = each(graphs.size(), i -> signature(graphs.get(i)), job);
        int[] labels = new int[graphs.size()];
        // The first graph of each group whose summary is still within reach, so that far fewer than all pairs are
        // tried.
        Deque<Integer> leaders = new ArrayDeque<>();
        Map<Long, Integer> firstCopies = new HashMap<>();
        for (int graph : bySummary(signatures)) {
            Signature signature = signatures.get(graph);
            Integer copy = firstCopies.putIfAbsent(signature.fingerprint(), graph);
            if (copy != null) {
                labels[graph] = labels[copy];
                continue;
            }
            while (!leaders.isEmpty()
                    && signatures.get(leaders.getFirst()).summary() < signature.summary() - Signature.TOLERANCE) {
                leaders.removeFirst();
            }
            labels[graph] = leaders.stream()
                    .filter(leader -> signatures.get(leader).matches(signature))
                    .findFirst()
                    .orElse(graph);
            if (labels[graph] == graph) {
                leaders.addLast(graph);
            }
        }
        return new Groups(labels);
    }

    /** Compares graph 0 with 1, 2 with 3, and so on. */
    public Groups groupInPairs(List<Graph> graphs, Job job) {
        if (graphs.size() % 2 != 0) {
            throw new BadInputException(
                    Message.of("{consecutive} needs an even number of graphs, not %s.", graphs.size()));
        }
        return Groups.ofPairs(each(
                graphs.size() / 2,
                pair -> !signature(graphs.get(2 * pair)).matches(signature(graphs.get(2 * pair + 1))),
                job));
    }

    private static List<Integer> bySummary(List<Signature> signatures) {
        return IntStream.range(0, signatures.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> signatures.get(i).summary()))
                .toList();
    }

    private static <T> List<T> each(int count, IntFunction<T> task, Job job) {
        try (Progress.Stage stage = job.progress().begin("Comparing graphs", count)) {
            return job.map(count, i -> {
                T result = task.apply(i);
                stage.advance(1);
                return result;
            });
        }
    }

    Signature signature(Graph graph) {
        List<double[]> lists = new ArrayList<>();
        long fingerprint = 0;
        Subgraphs subgraphs = Subgraphs.whole(graph, hops);
        for (int link = 0; link < graph.linkCount(); link++) {
            Subgraph subgraph =
                    subgraphs.around(graph.links().source(link), graph.links().target(link));
            SymmetricOperator laplacian = Laplacian.COMBINATORIAL.of(subgraph);
            double[] start = Start.ANCHORED.vector(subgraph, 0);
            for (Constraints columns : constraints.of(subgraph).toList()) {
                Lanczos lanczos = Lanczos.run(laplacian, Projector.of(columns), start, steps);
                // Padded with zeros, as the model sees them.
                lists.add(Arrays.copyOf(lanczos.ritzValues(), steps));
                fingerprint += Fingerprint.of(subgraph, columns, steps);
            }
        }
        return new Signature(lists, fingerprint);
    }
}
