package dev.ritz.evaluate;

import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.model.Trainer;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs contenders on the same splits. Immutable.
 *
 * <pre>{@code
 * Comparison table = Evaluation.of(Catalog.named("ra"), Catalog.named("seal"))
 *         .withSeeds(0, 5)
 *         .run(cora, Protocol.BUDDY, Job.onAllCores());
 * double hits = table.result("seal").test("hits@100").mean();
 * }</pre>
 *
 * @param cutoffs the K of each Hits@K, or of recall, precision, NDCG and MAP at K; if empty, the usual ones
 * @param metric the one that decides who is best; if null, the usual one
 * @param mostSources how many nodes are sampled, at most, to be ranked for
 * @param among the names of the only targets that a ranking may list; null for all
 * @param curves whether each result gets its {@link Curves}
 */
public record Evaluation(
        List<Contender> contenders,
        List<Long> seeds,
        List<Integer> cutoffs,
        @Nullable String metric,
        int mostSources,
        @Nullable Set<String> among,
        boolean curves) {
    private static final int MOST_SEEDS = 100_000;

    public Evaluation {
        contenders = List.copyOf(contenders);
        seeds = List.copyOf(seeds);
        cutoffs = cutoffs.stream().distinct().toList();
        Set<String> names = new HashSet<>();
        contenders.forEach(contender -> contender.variantOf().ifPresent(names::add));
        for (Contender contender : contenders) {
            if (!names.add(contender.name())) {
                throw new BadInputException("Two rows would be named " + contender.name() + "; name each once.");
            }
        }
        if (seeds.isEmpty() || Set.copyOf(seeds).size() < seeds.size()) {
            throw new BadInputException(Message.of("{seeds} must name at least one seed, and each once."));
        }
        if (cutoffs.stream().anyMatch(k -> k < 1)) {
            throw new BadInputException(Message.of("{top} must be at least 1."));
        }
        if (mostSources < 1) {
            throw new BadInputException(Message.of("{sources} must be at least 1, not %s.", mostSources));
        }
    }

    /** With the seed 0 alone. */
    public static Evaluation of(List<Contender> contenders) {
        return new Evaluation(contenders, List.of(0L), List.of(), null, Integer.MAX_VALUE, null, false);
    }

    public static Evaluation of(Trainer... models) {
        return of(Arrays.stream(models).map(Contender::of).toList());
    }

    public Evaluation withSeeds(long first, int count) {
        return withSeeds(seeds(first, count));
    }

    /** The seeds of {@code count} runs. */
    public static List<Long> seeds(long first, int count) {
        if (count < 1 || count > MOST_SEEDS) {
            throw new BadInputException(Message.of("{seeds} must be from 1 to %s, not %s.", MOST_SEEDS, count));
        }
        return LongStream.range(0, count).mapToObj(i -> first + i).toList();
    }

    public Evaluation withSeeds(List<Long> run) {
        return new Evaluation(contenders, run, cutoffs, metric, mostSources, among, curves);
    }

    public Evaluation withCutoffs(List<Integer> chosen) {
        return new Evaluation(contenders, seeds, chosen, metric, mostSources, among, curves);
    }

    public Evaluation withMetric(String chosen) {
        return new Evaluation(contenders, seeds, cutoffs, chosen, mostSources, among, curves);
    }

    public Evaluation withMostSources(int count) {
        return new Evaluation(contenders, seeds, cutoffs, metric, count, among, curves);
    }

    /** Only these targets are ranked, and only hidden links to them are looked for. */
    public Evaluation withAmong(Collection<String> names) {
        return new Evaluation(contenders, seeds, cutoffs, metric, mostSources, Set.copyOf(names), curves);
    }

    public Evaluation withCurves(boolean wanted) {
        return new Evaluation(contenders, seeds, cutoffs, metric, mostSources, among, wanted);
    }

    /** Draws a split for each seed. */
    public Comparison run(Network network, Protocol protocol, Job job) {
        Network scope = protocol.scope(network);
        return run(seed -> protocol.split(scope, seed), job);
    }

    /** Keeps one split, so that the seeds change only the training. */
    public Comparison run(Split split, Job job) {
        return run(split::withSeed, job);
    }

    /** Asks for the split of each seed in turn, and holds one at a time. */
    public Comparison run(LongFunction<Split> splits, Job job) {
        Map<String, List<Contender>> byModel = contenders.stream()
                .collect(Collectors.groupingBy(
                        one -> one.variantOf().orElse(one.name()), LinkedHashMap::new, Collectors.toList()));
        List<ModelSelection> models = byModel.entrySet().stream()
                .map(model -> new ModelSelection(model.getKey(), model.getValue(), curves))
                .toList();
        Protocol protocol = Protocol.FIXED;
        String decisive = metric;
        String choosing = "";
        Pairs firstLinks = Pairs.NONE;
        long count = (long) seeds.size() * contenders.size();
        // A lone run shows its own stages; many show how many are done.
        Job each = count == 1 ? job : job.silent();
        try (Progress.Stage stage = (count == 1 ? Progress.SILENT : job.progress()).begin("Evaluating", count)) {
            for (int i = 0; i < seeds.size(); i++) {
                Split split = splits.apply(seeds.get(i));
                if (i == 0) {
                    protocol = split.protocol();
                    firstLinks = split.test().links();
                } else if (i == 1 && mostlyAmong(split.test().links(), firstLinks)) {
                    resample(models, job);
                }
                Trial trial = new Trial(this, split);
                decisive = trial.testMetric(decisive);
                choosing = trial.validationMetric(i == 0 ? decisive : choosing);
                models.forEach(model -> model.hearObjections(trial, job.progress()));
                for (ModelSelection model : models) {
                    model.run(trial, choosing, each, stage);
                }
            }
        }
        if (seeds.size() == 1) {
            resample(models, job);
        }
        return new Comparison(
                protocol,
                seeds,
                Objects.requireNonNull(decisive),
                choosing,
                models.stream().map(ModelSelection::result).toList());
    }

    /** True of two seeds on a supplied split or one by time. Two random splits share a fifth of their test links. */
    private static boolean mostlyAmong(Pairs links, Pairs others) {
        LongSet known = new LongOpenHashSet(others.size());
        IntStream.range(0, others.size()).forEach(i -> known.add(others.packed(i)));
        return 2L * links.filter(i -> known.contains(links.packed(i))).size() > links.size();
    }

    /** Seeds that share their test links do not show the luck of those links, so a bootstrap has to. */
    private void resample(List<ModelSelection> models, Job job) {
        if (contenders.size() > 1) {
            models.forEach(model -> model.resample(seeds.get(0), job));
        }
    }
}
