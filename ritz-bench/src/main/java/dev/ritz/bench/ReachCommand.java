package dev.ritz.bench;

import dev.ritz.evidence.FeaturePlan;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.extractors.Extractors;
import dev.ritz.graph.Graph;
import dev.ritz.retrieval.CandidateRetrieval;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reach",
        description =
                "The share of a node's hidden links that the default model's retrieval finds, which caps its recall."
                        + " A tenth of the links is hidden: the latest, in a set that has times.")
final class ReachCommand implements Runnable {
    private static final int SOURCES = 1_000;

    @Parameters(paramLabel = "DATA", description = "The data folder.")
    private Path data;

    @Option(names = "--sets", split = ",", required = true)
    private List<String> sets = List.of();

    @Mixin
    private GraphKinds kinds = new GraphKinds();

    @Option(names = "--seed")
    private long seed;

    @Override
    public void run() {
        System.out.println("set,candidates a node,reached");
        for (String set : sets) {
            measure(set, kinds.read(data, set).holdOut(0.1, seed));
        }
    }

    private void measure(String set, Holdout holdout) {
        View view = holdout.visible();
        Graph shown = view.graph();
        HiddenLinks hidden = HiddenLinks.of(holdout);
        Job job = Job.onAllCores();
        FeaturePlan plan = FeaturePlan.choose(Extractors.all(), Planning.of(view, true, seed));
        PairFeatures features = plan.on(view, job);
        CandidateRetrieval retrieval =
                new CandidateRetrieval(View.of(shown), features.candidateSources(features.candidateSourceIds()));
        IntFunction<int[]> candidates = source -> features.from(
                source, from -> retrieval.retrieve(from, plan.depth()).targets());
        double count = hidden.sources(SOURCES)
                .map(source -> candidates.apply(source).length)
                .average()
                .orElseThrow();
        System.out.printf(Locale.ROOT, "%s,%.0f,%.1f%n", set, count, 100 * hidden.shareAmong(SOURCES, candidates));
    }
}
