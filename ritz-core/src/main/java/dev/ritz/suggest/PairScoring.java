package dev.ritz.suggest;

import dev.ritz.graph.Negatives;
import dev.ritz.graph.Network;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.model.Scorer;
import dev.ritz.model.Task;
import dev.ritz.nn.Activations;
import dev.ritz.support.Job;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a model says of given pairs. Each has a type, or {@link Ask#ANY}, and a figure that it cannot have is NaN. */
public final class PairScoring {
    private final Predictor predictor;
    private final Network network;
    private final Pairs pairs;
    private final int[] types;
    private final Job job;

    /** One way to ask about the pair at some place. Without a type there is one for each that it may have. */
    private record Step(int place, Ask ask, int target) {}

    public PairScoring(Predictor predictor, Pairs pairs, int[] types, Job job) {
        this.predictor = predictor;
        this.pairs = pairs;
        this.types = types;
        this.job = job;
        network = predictor.network();
    }

    /** A typed link gets the mean of the scores from its two ends. */
    public double[] scores() {
        Triples triples = network.triples();
        if (triples == null) {
            return predictor.score(pairs, job);
        }
        Ranker ranker = predictor.ranker(job);
        List<Step> steps = steps();
        double[] found = new double[steps.size()];
        job.forRanges(
                "Scoring",
                found.length,
                8,
                (from, to) -> IntStream.range(from, to).forEach(i -> {
                    Step step = steps.get(i);
                    int relation = step.ask.relation(triples);
                    found[i] = (ranker.along(relation).score(step.ask.node(), step.target)
                                    + ranker.along(triples.types().inverse(relation))
                                            .score(step.target, step.ask.node()))
                            / 2;
                }));
        return bestOf(steps, found);
    }

    /** Whether there are {@link #positives}. */
    public boolean isSigned() {
        return predictor.isSigned();
    }

    /** The chance that a link there is positive. For a link or a dislike that the graph has, it is 1 or 0. */
    public double[] positives() {
        List<Step> steps = steps();
        Pairs ends = Pairs.wrap(steps.stream()
                .mapToLong(step -> Pairs.pack(step.ask.node(), step.target))
                .toArray());
        Scorer signs = predictor.scorer(Task.SIGN, job);
        double[] found = network.triples() == null
                ? signs.scoreAll(network.graph(), ends, job)
                : signs.scoreAll(
                        ends,
                        steps.stream()
                                .mapToInt(step -> step.ask.relation(network))
                                .toArray(),
                        job);
        Arrays.setAll(found, i -> {
            Step step = steps.get(i);
            return isLink(step)
                    ? 1
                    : network.negatives()
                                    .contains(
                                            Negatives.Kind.DISLIKE,
                                            step.ask.node(),
                                            step.ask.relation(network),
                                            step.target)
                            ? 0
                            : Activations.sigmoid(found[i]);
        });
        return bestOf(steps, found);
    }

    /** The target's confidence in the source's list. A pair that would never be suggested has none. */
    public double[] confidences() {
        List<Step> steps = steps().stream().filter(this::couldBeSuggested).toList();
        steps.stream()
                .map(step -> predictor.taskOf(step.ask.node()))
                .distinct()
                .forEach(task -> predictor.ranker(task, job));
        List<List<Integer>> lists = List.copyOf(IntStream.range(0, steps.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> steps.get(i).ask))
                .values());
        double[] found = new double[steps.size()];
        job.forRanges(
                "Ranking",
                lists.size(),
                8,
                (from, to) -> lists.subList(from, to).forEach(list -> {
                    Ask ask = steps.get(list.get(0)).ask;
                    Ranking ranking = predictor
                            .ranker(ask, job)
                            .among(
                                    ask.node(),
                                    list.stream()
                                            .mapToInt(i -> steps.get(i).target)
                                            .distinct()
                                            .toArray());
                    Int2DoubleMap scores = new Int2DoubleOpenHashMap(ranking.targets(), ranking.scores());
                    Calibration calibration = predictor.reliability(ask).calibration();
                    list.forEach(i -> found[i] = calibration.confidence(scores.get(steps.get(i).target)));
                }));
        return bestOf(steps, found);
    }

    private List<Step> steps() {
        Triples triples = network.triples();
        Nodes nodes = network.graph().nodes();
        return IntStream.range(0, pairs.size())
                .filter(i -> nodes.canLink(pairs.source(i), pairs.target(i)) || (triples != null && !nodes.twoSided()))
                .boxed()
                .flatMap(i -> Ask.of(network, pairs.source(i), triples == null ? Ask.ANY : types[i], Side.SOURCE)
                        .byType(triples)
                        .stream()
                        .map(ask -> new Step(i, ask, pairs.target(i))))
                .toList();
    }

    private boolean isLink(Step step) {
        Triples triples = network.triples();
        return triples == null
                ? network.graph().joins(step.ask.node(), step.target)
                : triples.has(step.ask.node(), step.ask.relation(triples), step.target);
    }

    private boolean couldBeSuggested(Step step) {
        Triples triples = network.triples();
        int relation = step.ask.relation(network);
        return (predictor.fit().trainer().suggestsRepeats() || !isLink(step))
                && !network.negatives().contains(step.ask.node(), relation, step.target)
                && (triples == null || triples.statistics().couldAdd(step.ask.node(), relation, step.target));
    }

    private double[] bestOf(List<Step> steps, double[] found) {
        double[] best = new double[pairs.size()];
        Arrays.fill(best, Double.NaN);
        for (int i = 0; i < found.length; i++) {
            int place = steps.get(i).place;
            best[place] = best[place] >= found[i] ? best[place] : found[i];
        }
        return best;
    }
}
