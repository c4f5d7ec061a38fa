package dev.ritz.cli;

import dev.ritz.Unknown;
import dev.ritz.evaluate.Comparison;
import dev.ritz.evaluate.Contender;
import dev.ritz.evaluate.Evaluation;
import dev.ritz.evaluate.Result;
import dev.ritz.evaluate.Split;
import dev.ritz.evaluate.TypedSplit;
import dev.ritz.graph.Network;
import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import dev.ritz.io.benchmark.OgbFolder;
import dev.ritz.io.split.SplitSeries;
import dev.ritz.io.split.SuppliedSplit;
import dev.ritz.io.split.TripleFolder;
import dev.ritz.io.table.Database;
import dev.ritz.model.Trainer;
import dev.ritz.suggest.Directory;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.web.report.ComparisonReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "evaluate",
        description = {
            "Compare models on links that are hidden from them.",
            "--model takes a list such as ra,seal, or all, or none beside --scores."
        })
final class EvaluateCommand implements Runnable {
    private static final int USUAL_SEEDS = 3;

    @Spec
    private CommandSpec spec;

    @Parameters(
            index = "0",
            paramLabel = "GRAPH",
            description = "The graph. An OGB folder, or one of train, valid and test triples, brings its own split.")
    private String graph;

    @Mixin
    private MoreFiles more;

    @Mixin
    private ProtocolOptions protocol;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "Runs, with the seeds from --seed on (default: 3, or one for each split of --split).")
    private @Nullable Integer seeds;

    @Mixin
    private SuppliedSplitOptions supplied;

    @Option(
            names = "--scores",
            paramLabel = "NAME=FILE",
            description = "Add another program's source,target,score for the split. {seed} in FILE stands for each"
                    + " seed. Repeatable.")
    private List<String> scores = new ArrayList<>();

    @Mixin
    private VariantOptions variants;

    @Option(
            names = "--top",
            paramLabel = "K",
            split = ",",
            description = "The K of Hits@K (default: 20,50,100), or of a ranking's metrics (10,20).")
    private List<Integer> cutoffs = new ArrayList<>();

    @Option(names = "--metric", paramLabel = "NAME", description = "The metric that decides which model is best.")
    private @Nullable String metric;

    @Option(names = "--type", paramLabel = "TYPE", description = "With typed links, test only those of this type.")
    private String type = "";

    @Option(names = "--sources", paramLabel = "N", description = "Rank for a sample of this many nodes (default: all).")
    private int sources = Integer.MAX_VALUE;

    @Option(
            names = "--stream-batch",
            paramLabel = "N",
            description =
                    "With --protocol stream, the events that are asked about before the model is told of them (default: 200).")
    private int streamBatch = 200;

    @Mixin
    private TargetOptions targets;

    @Mixin
    private InputOptions input;

    @Mixin
    private ModelOptions models;

    @Mixin
    private OutputOptions output;

    @Mixin
    private ReportOption report;

    @Mixin
    private RunOptions run;

    @Override
    public void run() {
        report.check(output);
        Job job = run.job();
        List<Trainer> trainers = trainers();
        List<Contender> contenders = variants.contenders(trainers);
        List<OutsideScores> outside = scores.stream().map(OutsideScores::parse).toList();
        // Made before the graph is read, so that a wrong number is refused at once.
        Evaluation evaluation = evaluation(contenders, usualSeeds(), metric);
        ReadOptions options = input.toReadOptions(targets.columns(), job.progress());
        if (protocol.isStream()) {
            StreamComparison.refuseOptionsForSplits(spec);
            Network events = more.read(graph, options).network();
            TypedComparison.noteIgnoredTypes(events, job);
            output.write(StreamComparison.run(events, trainers, usualSeeds(), streamBatch, job));
            return;
        }
        UnusedOptions.refuse(spec, List.of("--stream-batch"), name -> name + " goes with --protocol stream.");
        Optional<Path> file =
                Database.isAddress(graph) ? Optional.empty() : Optional.of(Networks.locate(graph, options));
        Path split = supplied.locate(file.filter(OgbFolder::recognises).orElse(null), protocol);
        if (split == null && !outside.isEmpty()) {
            throw new BadInputException("--scores needs the --split that they were made for; ritz split writes one.");
        }
        Optional<TripleFolder> folder = file.flatMap(TripleFolder::in);
        if (folder.isPresent()) {
            more.requireNone(graph + " is a split of typed links");
        }
        Network read = folder.isPresent()
                ? Networks.read(folder.get().train(), options.withTriples())
                : more.read(graph, options).network();
        if (read.triples() != null && split == null && protocol.isUnset()) {
            evaluateTypes(read, folder, trainers, job);
            return;
        }
        if (folder.isPresent() || !type.isEmpty()) {
            throw new BadInputException((type.isEmpty()
                            ? graph + " is a split of typed links, which goes"
                            : "--type needs typed links, and goes")
                    + " with no --protocol, --split or --type-column none.");
        }
        TypedComparison.noteIgnoredTypes(read, job);
        Network network = read.withoutTypes();
        noteUnusedFeatures(network, trainers, job);
        Comparison comparison = split == null
                ? narrowed(evaluation, network, job).run(protocol.splits(network), job)
                : runOn(split, network, contenders, outside, job);
        if (comparison.tests().leader().isEmpty()) {
            Result first = comparison.results().get(0);
            throw new BadInputException(Objects.requireNonNull(first.objection()));
        }
        ComparisonOutput.write(comparison, output);
        report.write(title -> ComparisonReport.of(title, comparison));
    }

    private void evaluateTypes(Network network, Optional<TripleFolder> folder, List<Trainer> trainers, Job job) {
        TypedComparison.refuseOptionsForPairs(spec);
        int only = new Directory(network).type(type);
        Optional<TypedSplit> given = folder.map(files -> files.split(network, job.progress()));
        LongFunction<TypedSplit> splits = seed -> {
            TypedSplit all = given.orElseGet(() -> TypedSplit.drawn(network, seed));
            return type.isEmpty() ? all : all.ofType(only);
        };
        List<Long> runs = given.isPresent() && seeds == null ? List.of(models.seed()) : usualSeeds();
        job.progress()
                .note("Filtered ranks from both ends, in percent, on "
                        + (given.isPresent() ? "the folder's test links" : "a tenth of the links") + "; seeds " + runs
                        + ".");
        output.write(TypedComparison.run(network, trainers, runs, splits, cutoffs, job));
    }

    private List<Trainer> trainers() {
        if (!models.nameOr("").equalsIgnoreCase("none")) {
            return models.trainers();
        }
        if (scores.isEmpty()) {
            throw new BadInputException("--model none leaves nothing to evaluate without --scores.");
        }
        return List.of();
    }

    private static void noteUnusedFeatures(Network network, List<Trainer> trainers, Job job) {
        List<String> ignoring = trainers.stream()
                .filter(trainer -> !trainer.usesFeatures())
                .map(Trainer::name)
                .toList();
        if (network.features() != null && !ignoring.isEmpty()) {
            job.progress().note("The node features are not used by " + String.join(", ", ignoring) + ".");
        }
    }

    private Evaluation evaluation(List<Contender> contenders, List<Long> runs, @Nullable String decisive) {
        Evaluation evaluation = Evaluation.of(contenders)
                .withSeeds(runs)
                .withCutoffs(cutoffs)
                .withMostSources(sources)
                .withCurves(report.isWanted());
        return decisive == null ? evaluation : evaluation.withMetric(decisive);
    }

    private Evaluation narrowed(Evaluation evaluation, Network network, Job job) {
        return targets.isUnset()
                ? evaluation
                : evaluation.withAmong(
                        targets.targets(new Lookup(network, new Directory(network), Unknown.SKIP, job.progress())));
    }

    private List<Long> usualSeeds() {
        return Evaluation.seeds(models.seed(), seeds == null ? USUAL_SEEDS : seeds);
    }

    /** Those of all the splits, unless options choose some. */
    private List<Long> seedsOf(NavigableMap<Long, Path> series, Path folder) {
        long first = spec.commandLine().getParseResult().hasMatchedOption("--seed") ? models.seed() : series.firstKey();
        for (long seed : Evaluation.seeds(first, seeds == null ? 1 : seeds)) {
            if (!series.containsKey(seed)) {
                throw new BadInputException("There is no split " + SplitSeries.folderOf(folder, seed)
                        + "; leave out --seed and --seeds to use those that are there.");
            }
        }
        return seeds == null ? List.copyOf(series.tailMap(first, true).keySet()) : Evaluation.seeds(first, seeds);
    }

    private Comparison runOn(
            Path path, Network network, List<Contender> trained, List<OutsideScores> outside, Job job) {
        NavigableMap<Long, Path> series = SplitSeries.in(path);
        List<Long> runs = series.isEmpty() ? usualSeeds() : seedsOf(series, path);
        SuppliedSplit first = supplied.read(series.getOrDefault(runs.get(0), path), network, protocol, job.progress());
        Split firstSplit = first.split();
        LongFunction<Split> splits = seed -> series.isEmpty() || seed == runs.get(0)
                ? firstSplit.withSeed(seed)
                : sameProtocol(first, SplitSeries.folderOf(path, seed), network).withSeed(seed);
        List<Contender> contenders = new ArrayList<>(trained);
        for (OutsideScores program : outside) {
            if (!program.isBySeed() && !series.isEmpty() && runs.size() > 1) {
                throw new BadInputException("Each split needs its own scores: write " + OutsideScores.SEED
                        + " where their names differ, as in --scores " + program.name() + "=scores-{seed}.csv.");
            }
            contenders.add(
                    program.isBySeed()
                            ? program.bySeed(first.network())
                            : program.read(first.network(), firstSplit, job.progress()));
        }
        // A damaged split or a missing score must not come to light after hours of training.
        for (long seed : runs) {
            Split split = splits.apply(seed);
            for (OutsideScores program :
                    outside.stream().filter(OutsideScores::isBySeed).toList()) {
                Destinations.requireNotWritten(spec, program.file(seed));
                program.read(first.network(), split, job.progress());
            }
        }
        String decisive = metric == null && cutoffs.isEmpty() ? first.metric() : metric;
        return narrowed(evaluation(contenders, runs, decisive), network, job).run(splits, job);
    }

    private Split sameProtocol(SuppliedSplit first, Path folder, Network network) {
        SuppliedSplit next = supplied.read(folder, network, protocol, Progress.SILENT);
        if (next.protocol() != first.protocol()) {
            throw new BadInputException(folder + " is a split of the protocol " + next.protocol()
                    + ", and the first is of " + first.protocol() + "; their figures cannot be pooled.");
        }
        return next.split();
    }
}
