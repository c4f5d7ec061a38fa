package dev.ritz.evaluate;

import dev.ritz.graph.Pairs;
import dev.ritz.graph.Triples;
import dev.ritz.model.Ranker;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Filtered ranks of typed links (Bordes et al., 2013). Each test link is asked for from both ends, and its rank is its
 * place among the answers that are not true.
 */
public final class TypedEvaluation {
    /** An answer further down is a miss, which lowers the MRR by less than half a point. */
    public static final int DEPTH = 200;

    private TypedEvaluation() {}

    /**
     * How a model did, as means over the splits. Shares are in percent.
     *
     * @param type empty for all types together
     * @param links the test links of all the splits together
     * @param mrrDeviation over the splits; 0 for one
     * @param hits for each cutoff
     */
    public record Figures(String model, String type, int links, double mrr, double mrrDeviation, List<Double> hits) {}

    private record Rank(int split, int type, int place) {}

    /** The figures for all types, and then for each. A model that ignores types lists a node's partners, whatever is asked. */
    public static List<Figures> run(
            Trainer trainer, List<Long> seeds, LongFunction<TypedSplit> splits, List<Integer> cutoffs, Job job) {
        List<Rank> ranks = new ArrayList<>();
        List<String> names = List.of();
        for (int run = 0; run < seeds.size(); run++) {
            TypedSplit split = splits.apply(seeds.get(run));
            if (split.test().size() == 0) {
                throw new BadInputException("There are no links to test on.");
            }
            names = split.test().types().names();
            ranks.addAll(ranks(trainer.withSeed(seeds.get(run)), split, run, job));
        }
        List<Figures> figures = new ArrayList<>(List.of(figures(trainer, "", ranks, cutoffs)));
        for (Map.Entry<Integer, List<Rank>> type : ranks.stream()
                .collect(Collectors.groupingBy(Rank::type, TreeMap::new, Collectors.toList()))
                .entrySet()) {
            figures.add(figures(trainer, names.get(type.getKey()), type.getValue(), cutoffs));
        }
        return figures;
    }

    /** The view that a model gets. */
    public static View viewFor(Trainer trainer, View typed) {
        return trainer.usesTypes() ? typed : typed.withGraph(typed.graph());
    }

    private static List<Rank> ranks(Trainer trainer, TypedSplit split, int run, Job job) {
        View view = viewFor(trainer, split.visible());
        Ranker ranker = trainer.ranker(trainer.train(new TrainingData(view, Task.SUGGEST), job), view, job);
        Triples test = split.test();
        Map<Long, List<Integer>> byQuestion = IntStream.range(0, 2 * test.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        end -> Pairs.pack(
                                end % 2 == 0 ? test.head(end / 2) : test.tail(end / 2),
                                test.types().relation(test.type(end / 2), end % 2 == 1)),
                        TreeMap::new,
                        Collectors.toList()));
        List<Map.Entry<Long, List<Integer>>> questions = List.copyOf(byQuestion.entrySet());
        Rank[] ranks = new Rank[2 * test.size()];
        job.forRanges(
                "Ranking",
                questions.size(),
                8,
                (from, to) -> questions.subList(from, to).forEach(question -> {
                    int node = Pairs.sourceOf(question.getKey());
                    int relation = Pairs.targetOf(question.getKey());
                    int[] list = (trainer.usesTypes() ? ranker.along(relation) : ranker)
                            .top(node, DEPTH + split.truths().degree(node, relation), other -> true)
                            .targets();
                    for (int end : question.getValue()) {
                        int answer = end % 2 == 0 ? test.tail(end / 2) : test.head(end / 2);
                        int[] rivals = Arrays.stream(list)
                                .filter(other ->
                                        other == answer || !split.truths().has(node, relation, other))
                                .limit(DEPTH)
                                .toArray();
                        ranks[end] = new Rank(
                                run,
                                test.type(end / 2),
                                1 + IntArrayList.wrap(rivals).indexOf(answer));
                    }
                }));
        return List.of(ranks);
    }

    /** A place of 0 is a miss. */
    private static Figures figures(Trainer trainer, String type, List<Rank> ranks, List<Integer> cutoffs) {
        Collection<List<Rank>> splits =
                ranks.stream().collect(Collectors.groupingBy(Rank::split)).values();
        Function<IntToDoubleFunction, Sample> bySplit = worth -> new Sample(splits.stream()
                .map(some -> 100
                        * some.stream()
                                .mapToDouble(rank -> rank.place == 0 ? 0 : worth.applyAsDouble(rank.place))
                                .average()
                                .orElseThrow())
                .toList());
        Sample mrr = bySplit.apply(place -> 1.0 / place);
        return new Figures(
                trainer.name(),
                type,
                ranks.size() / 2,
                mrr.mean(),
                mrr.sd(),
                cutoffs.stream()
                        .map(k -> bySplit.apply(place -> place <= k ? 1 : 0).mean())
                        .toList());
    }
}
