package dev.ritz.store.format1;

import dev.ritz.evidence.FeaturePlan;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.model.Scorer;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.model.plus.FeatureNetwork;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.model.plus.PlusRanker;
import dev.ritz.model.plus.PlusScorer;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Shapes;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.subgraph.Subgraphs;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The default model of Ritz 0.1.0: the living network, and a {@link SpectralBlock} that corrects its best scores. */
record DefaultModel(Settings settings) implements Trainer {
    static final String NAME = "llwlc-plus";

    private static final Setting<String> INPUTS = Setting.oneOf(
            "inputs",
            "The parts that the network reads.",
            List.of("all", "no-block", "no-decoder", "evidence", "no-evidence"));

    /** How many of a source's candidates the block corrects. */
    private static final int SHORTLIST = 24;

    /** A file gives every setting, so these values only say which settings there are. */
    static DefaultModel defaults() {
        return new DefaultModel(Settings.SEEDED
                .withDefault(Setting.EPOCHS, 6)
                .withDefault(Setting.BATCH_SIZE, 256)
                .withDefault(Setting.LEARNING_RATE, 4e-3)
                .withDefault(Setting.TRAIN_SHARE, 1.0)
                .withDefault(Setting.HOPS, 2)
                .withDefault(Setting.MAX_NODES, 32)
                .withDefault(INPUTS, "all"));
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String summary() {
        return "the default model of Ritz 0.1.0";
    }

    @Override
    public Trainer with(Settings changed) {
        return new DefaultModel(changed);
    }

    @Override
    public Optional<Message> objection(View view) {
        return LlwlcPlus.defaults().objection(view);
    }

    @Override
    public Weights train(TrainingData data, Job job) {
        throw new BadInputException(
                "A model of Ritz 0.1.0 only answers; train it again with ritz train, or with LinkModel.trainAgain.");
    }

    FeaturePlan plan(Weights weights, GraphSize view) {
        return Plans.of(
                weights.get("aspects").values(),
                view,
                suggests(weights),
                !inputsAre("no-decoder", "evidence"),
                settings.seed());
    }

    private static boolean suggests(Weights weights) {
        return weights.matrices().containsKey("sources.scaling");
    }

    private boolean inputsAre(String... choices) {
        return List.of(choices).contains(settings.get(INPUTS));
    }

    @Override
    public long workingBytes(Weights weights, View view, int threads) {
        return plan(weights, GraphSize.of(view)).heapBytes(GraphSize.of(view), threads, false);
    }

    @Override
    public Tables tables(Weights weights, View view, Job job) {
        return plan(weights, GraphSize.of(view)).tables(view, job);
    }

    @Override
    public Scorer scorer(Weights weights, View view, Job job) {
        PairFeatures features = plan(weights, GraphSize.of(view)).on(view, job);
        PlusScorer living = new PlusScorer(view, features, translate(weights, features));
        BiFunction<FeatureNetwork.Output, Pairs, double[]> corrected = correction(weights, view.graph());
        return pairs -> corrected.apply(living.apply(pairs), pairs);
    }

    @Override
    public Ranker ranker(Weights weights, View view, Job job) {
        FeaturePlan plan = plan(weights, GraphSize.of(view));
        PairFeatures features = plan.on(view, job);
        BiFunction<FeatureNetwork.Output, Pairs, double[]> corrected = correction(weights, view.graph());
        return new PlusRanker(view, features, plan.depth(), translate(weights, features)) {
            @Override
            protected void addFirstTier(
                    Ranking.Builder ranking, int source, int[] targets, FeatureNetwork.Output output) {
                double[] logits = output.scores();
                int[] order = Orders.descending(logits);
                int[] shortlist = Arrays.stream(order).limit(SHORTLIST).toArray();
                int[] rest = Arrays.stream(order).skip(SHORTLIST).toArray();
                int[] best = Arrays.stream(shortlist).map(i -> targets[i]).toArray();
                FeatureNetwork.Output ofBest = new FeatureNetwork.Output(
                        Shapes.selectRows(output.summary(), shortlist), Shapes.selectRows(output.logits(), shortlist));
                ranking.addTier(best, corrected.apply(ofBest, Pairs.from(source, best)));
                ranking.addTier(
                        Arrays.stream(rest).map(i -> targets[i]).toArray(),
                        Arrays.stream(rest).mapToDouble(i -> logits[i]).toArray());
            }

            @Override
            protected Optional<String> causeOfRest(int source, int target) {
                boolean shortlisted = Arrays.stream(
                                top(source, SHORTLIST, other -> true).targets())
                        .anyMatch(other -> other == target);
                return Optional.of(shortlisted ? "the subgraph's spectrum" : "missing the shortlist");
            }
        };
    }

    private Weights translate(Weights weights, PairFeatures features) {
        return Columns.translate(weights, features, suggests(weights), !inputsAre("no-evidence"));
    }

    private BiFunction<FeatureNetwork.Output, Pairs, double[]> correction(Weights weights, Graph graph) {
        if (inputsAre("no-block", "evidence")) {
            return (output, pairs) -> output.scores();
        }
        SpectralBlock block = new SpectralBlock(Parameters.stored(weights));
        PairSpectra spectra = new PairSpectra(
                new Subgraphs(graph, settings.get(Setting.HOPS), settings.get(Setting.MAX_NODES), settings.seed()));
        return (output, pairs) -> new FeatureNetwork.Output(
                        output.summary(), block.logits(SpectralBlock.input(spectra.describe(pairs), output)))
                .scores();
    }
}
