package dev.ritz.model.plus;

import dev.ritz.evidence.FeaturePlan;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Nodes;
import dev.ritz.model.FoldScorer;
import dev.ritz.model.Scorer;
import dev.ritz.model.Task;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Judges each link by a network that did not learn from it, since one that did might know it again. The pairs fall into
 * parts by their names, and each network learns from the examples of all parts but its own.
 */
final class CrossFitted implements FoldScorer {
    private static final int PARTS = 4;

    private final FeaturePlan plan;
    private final Tables nodeTables;
    private final Nodes nodes;
    private final List<Weights> networks;

    CrossFitted(LlwlcPlus model, View whole, int folds, Job job) {
        ExampleCollector collector = new ExampleCollector(model, new TrainingData(whole, Task.AUDIT), folds, job);
        plan = collector.plan();
        nodeTables = collector.nodeTables();
        nodes = whole.graph().nodes();
        TrainingSet all = collector.collect(collector.roundCount(), job);
        Fitter fitter = new Fitter(model.settings(), job.silent());
        networks = job.map(
                PARTS,
                part -> FeatureNetwork.train(
                        FeatureNetwork.PAIRS,
                        all.features(),
                        all.pairs().stream()
                                .filter(example -> partOf(example.source(), example.target()) != part)
                                .toList(),
                        Effort.FROM_SCRATCH.epochs(model.settings()),
                        fitter));
    }

    /** It is the same from either end and for any type, so that a link's reverse cannot stand in for it. */
    private int partOf(int source, int target) {
        return Math.floorMod(Hashing.mix(nodes.key(source) + nodes.key(target)), PARTS);
    }

    @Override
    public Scorer on(View fold, Job job) {
        PairFeatures features = plan.on(fold.with(nodeTables), job);
        List<PlusScorer> scorers = networks.stream()
                .map(weights -> new PlusScorer(fold, features, weights))
                .toList();
        return (Scorer.OfSteps) (pairs, relations) -> {
            double[] scores = new double[pairs.size()];
            for (int part = 0; part < PARTS; part++) {
                int wanted = part;
                int[] own = IntStream.range(0, pairs.size())
                        .filter(i -> partOf(pairs.source(i), pairs.target(i)) == wanted)
                        .toArray();
                double[] found = scorers.get(part)
                        .score(
                                pairs.select(own),
                                Arrays.stream(own).map(i -> relations[i]).toArray());
                IntStream.range(0, own.length).forEach(i -> scores[own[i]] = found[i]);
            }
            return scores;
        };
    }
}
