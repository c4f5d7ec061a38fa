package dev.ritz.bench.llwlc;

import dev.ritz.bench.DataSets;
import dev.ritz.evaluate.Evaluation;
import dev.ritz.evaluate.Protocol;
import dev.ritz.evaluate.Result;
import dev.ritz.evaluate.Split;
import dev.ritz.graph.Network;
import dev.ritz.io.split.SuppliedSplit;
import dev.ritz.model.Setting;
import dev.ritz.model.llwlc.Llwlc;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Reads each data set once, and runs each variant on it once. */
final class Experiments {
    private final Path data;
    private final int seeds;
    private final @Nullable Double trainShare;
    private final Job job;
    private final Map<PaperSet, Network> networks = new EnumMap<>(PaperSet.class);
    private final Map<Run, Result> results = new HashMap<>();

    private record Run(PaperSet set, Variant variant, boolean tuning) {}

    /** Without a share of the links to train on, each set has the paper's. */
    Experiments(Path data, int seeds, @Nullable Double trainShare, Job job) {
        this.data = data;
        this.seeds = seeds;
        this.trainShare = trainShare;
        this.job = job;
    }

    int seeds() {
        return seeds;
    }

    double trainShare(PaperSet set) {
        return trainShare == null ? set.trainShare : trainShare;
    }

    boolean has(PaperSet set) {
        return Files.isDirectory(data.resolve(set.toString()));
    }

    Network network(PaperSet set) {
        return networks.computeIfAbsent(set, key -> DataSets.read(data, key.toString()));
    }

    /** With {@code tuning}, the figures are those of validation links, and no test link is asked about. */
    Result result(PaperSet set, Variant variant, boolean tuning) {
        return results.computeIfAbsent(new Run(set, variant, tuning), this::measure);
    }

    private Result measure(Run run) {
        Llwlc model = run.variant.model().with(Setting.TRAIN_SHARE, trainShare(run.set));
        if (run.variant.linkLeftIn()) {
            model = new LinkLeftIn(network(run.set).graph()).applyTo(model);
        }
        LongFunction<Split> splits = splits(run.set);
        return Evaluation.of(model)
                .withSeeds(0, seeds)
                .withMetric(run.set.metric)
                .run(run.tuning ? seed -> validationAsTest(splits.apply(seed).forTuning()) : splits, job)
                .result(model.name());
    }

    private LongFunction<Split> splits(PaperSet set) {
        if (set.hasOwnSplit()) {
            Split split = SuppliedSplit.read(data.resolve(set.toString()), network(set), Progress.SILENT)
                    .split();
            return split::withSeed;
        }
        return seed -> Protocol.SEAL.split(network(set), seed);
    }

    private static Split validationAsTest(Split split) {
        return new Split(
                split.protocol(),
                split.seed(),
                split.names(),
                split.training(),
                null,
                split.training(),
                Objects.requireNonNull(split.validation()));
    }
}
