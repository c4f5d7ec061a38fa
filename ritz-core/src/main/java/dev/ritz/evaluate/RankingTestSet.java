package dev.ritz.evaluate;

import dev.ritz.Scores;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.metrics.TopK;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Asks for the best targets of the nodes that have hidden links, and averages over those nodes. A hidden link counts
 * only if it is new and both its ends have a visible link, and without direction or sides it counts from both ends.
 * Links that are known but not visible, as validation links may be at test, take no place in a list, and nor do negatives.
 *
 * <p>Coverage is the share of the catalogue, the targets that may be listed, that is in any list.
 */
final class RankingTestSet implements TestSet {
    private static final int SOURCES_PER_TASK = 8;

    private final View view;
    private final Adjacency wanted;
    private final Adjacency known;
    private final int[] sources;
    private final BitSet catalogue = new BitSet();
    private final List<Integer> cutoffs;

    RankingTestSet(View view, Pairs hidden, Pairs knownLinks, IntPredicate among, Evaluation evaluation, long seed) {
        this.view = view;
        cutoffs = evaluation.cutoffs().isEmpty() ? List.of(10, 20) : evaluation.cutoffs();
        Graph graph = view.graph();
        graph.nodes()
                .on(graph.twoSided() ? Side.TARGET : Side.SOURCE)
                .filter(among)
                .forEach(catalogue::set);
        Pairs findable = hidden.filter(i -> graph.degree(hidden.source(i)) > 0
                && graph.degree(hidden.target(i)) > 0
                && graph.couldAdd(hidden.source(i), hidden.target(i)));
        GraphBuilder arcs = new GraphBuilder(graph.nodes(), true).addAll(findable);
        if (!graph.directed()) {
            IntStream.range(0, findable.size())
                    .forEach(i -> arcs.add(/* source= */ findable.target(i), /* target= */ findable.source(i)));
        }
        Graph both = arcs.build();
        wanted = both.keep(link -> catalogue.get(both.links().target(link))).successors();
        known = new GraphBuilder(graph.nodes(), graph.directed())
                .addAll(knownLinks.filter(i -> !wanted.contains(knownLinks.source(i), knownLinks.target(i))))
                .build()
                .successors();
        int[] all = IntStream.range(0, graph.nodes().sourceCount())
                .filter(node -> wanted.degree(node) > 0)
                .toArray();
        if (all.length == 0) {
            throw new BadInputException(
                    "No hidden link joins two nodes that have other links and may be listed, so there is nothing for a ranking to find.");
        }
        long draw = Hashing.of(seed, "sources");
        sources = Arrays.stream(Orders.ascending(
                        all.length, i -> Hashing.of(draw, graph.nodes().key(all[i]))))
                .limit(evaluation.mostSources())
                .map(i -> all[i])
                .toArray();
    }

    @Override
    public List<String> metrics() {
        return Stream.concat(metricsOfOneList().stream(), cutoffs.stream().map(k -> "coverage@" + k))
                .toList();
    }

    private List<String> metricsOfOneList() {
        Stream<String> atCutoffs =
                cutoffs.stream().flatMap(k -> Stream.of("recall@" + k, "precision@" + k, "ndcg@" + k, "map@" + k));
        return Stream.concat(atCutoffs, Stream.of("reached")).toList();
    }

    @Override
    public String mainMetric() {
        return metrics().get(0);
    }

    @Override
    public Scores evaluate(Contender.Entry entry, Job job) {
        Ranker ranker = entry.ranker(view, job);
        int longest = Collections.max(cutoffs);
        Ranking[] lists = new Ranking[sources.length];
        double[][] bySource = new double[sources.length][];
        job.forRanges("Ranking", sources.length, SOURCES_PER_TASK, (from, to) -> {
            for (int i = from; i < to; i++) {
                int source = sources[i];
                lists[i] = ranker.top(
                        source,
                        longest,
                        target -> catalogue.get(target)
                                && !known.contains(source, target)
                                && !view.negatives().contains(source, PairFeatures.UNTYPED, target));
                bySource[i] = judge(ranker, source, lists[i].targets());
            }
        });
        return new Scores(
                shares(bySource, lists),
                () -> ListCurves.of(
                        view.graph(),
                        wanted,
                        sources,
                        lists,
                        Math.min(longest, view.graph().nodeCount()),
                        Math.min(cutoffs.get(0), view.graph().nodeCount())),
                sources.length,
                random -> shares(
                        random.ints(sources.length, 0, sources.length)
                                .mapToObj(i -> bySource[i])
                                .toArray(double[][]::new),
                        lists));
    }

    private Map<String, Double> shares(double[][] bySource, Ranking[] lists) {
        Map<String, Double> shares = new LinkedHashMap<>();
        for (String metric : metricsOfOneList()) {
            int column = shares.size();
            shares.put(
                    metric,
                    Arrays.stream(bySource)
                            .mapToDouble(row -> row[column])
                            .average()
                            .orElseThrow());
        }
        for (int k : cutoffs) {
            BitSet listed = new BitSet();
            Stream.of(lists)
                    .forEach(list -> Arrays.stream(list.targets()).limit(k).forEach(listed::set));
            shares.put("coverage@" + k, (double) listed.cardinality() / catalogue.cardinality());
        }
        return shares;
    }

    /** One source's figures, in the order of {@link #metricsOfOneList}. */
    private double[] judge(Ranker ranker, int source, int[] ranking) {
        IntPredicate isWanted = target -> wanted.contains(source, target);
        DoubleStream.Builder figures = DoubleStream.builder();
        for (int k : cutoffs) {
            TopK top = TopK.of(ranking, k, isWanted, wanted.degree(source));
            figures.add(top.recall()).add(top.precision()).add(top.ndcg()).add(top.averagePrecision());
        }
        double reached = (double)
                Arrays.stream(ranker.candidates(source)).filter(isWanted).count();
        return figures.add(reached / wanted.degree(source)).build().toArray();
    }
}
