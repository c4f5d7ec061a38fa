package dev.ritz.model.plus;

import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeaturePlan;
import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.model.Task;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Trains the networks of the default model on many graphs at once. A network reads the features of all of them, each scaled
 * within its graph and masked where the graph lacks it, and the {@link GraphSummary}.
 */
public final class Pretraining {
    private static final int ROUNDS = 2;

    /** Of one graph, so that no kind of graph outweighs the others. */
    private static final int MOST_EXAMPLES = 6_000;

    private static final int BATCH_SIZE = 1_024;

    /** What one graph gives one network. */
    private record Part(Graph graph, List<Feature> features, List<Example> examples) {}

    private record Gathered(Graph graph, FeaturePlan plan, TrainingSet set) {}

    private final LlwlcPlus model;
    private final Job job;

    /** The model gives the extractors, the seed and the schedule. */
    public Pretraining(LlwlcPlus model, Job job) {
        this.model = model;
        this.job = job;
    }

    public Pretrained on(List<View> corpus) {
        return new Pretrained(Map.of(Task.SCORE, train(corpus, Task.SCORE), Task.SUGGEST, train(corpus, Task.SUGGEST)));
    }

    private Weights train(List<View> corpus, Task task) {
        List<Gathered> graphs = job.map(corpus.size(), i -> gather(corpus.get(i), task)).stream()
                .filter(one -> !one.set.hasOffsets() && !one.set.pairs().isEmpty())
                .toList();
        Weights pairs = train(
                        FeatureNetwork.PAIRS,
                        graphs.stream()
                                .map(one -> new Part(one.graph, one.set.features(), one.set.pairs()))
                                .toList())
                .with(Pretrained.EXTRACTORS, union(graphs.stream().map(one -> one.plan.extractorIds())));
        return task == Task.SCORE
                ? pairs
                : pairs.with(train(
                        FeatureNetwork.SOURCES,
                        graphs.stream()
                                .map(one -> new Part(
                                        one.graph, PlusRanker.traitsAmong(one.set.features()), one.set.sources()))
                                .toList()));
    }

    private Gathered gather(View view, Task task) {

        ExampleCollector collector =
                new ExampleCollector(model, new TrainingData(view, task), Rounds.FOLDS, Job.SERIAL);
        TrainingSet all = collector.collect(ROUNDS, Job.SERIAL);
        return new Gathered(
                view.graph(),
                collector.plan(),
                new TrainingSet(all.features(), all.candidateSources(), thinned(all.pairs()), all.sources()));
    }

    private List<Example> thinned(List<Example> examples) {
        return Arrays.stream(Orders.shuffled(
                        examples.size(), Hashing.random(model.settings().seed(), "thinning")))
                .limit(MOST_EXAMPLES)
                .mapToObj(examples::get)
                .toList();
    }

    private Weights train(String name, List<Part> parts) {
        List<Weights> own = parts.stream()
                .map(part -> FeatureNetwork.inputs(name, part.features, part.examples))
                .toList();
        List<String> inputs = Stream.concat(
                        GraphSummary.IDS.stream(), union(own.stream().map(one -> one.list(name + ".inputs"))).stream())
                .toList();
        Weights listed = Weights.NONE
                .with(name + ".inputs", inputs)
                .with(name + ".terms", union(own.stream().map(one -> one.list(name + ".terms"))));
        List<FeatureNetwork> encoders = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Matrix scaling = Pretrained.rowsOf(
                    inputs, own.get(i).list(name + ".inputs"), own.get(i).get(name + ".scaling"));
            encoders.add(new FeatureNetwork(
                    name,
                    FeatureNetwork.WIDTHS,
                    listed.with(name + ".scaling", scaling),
                    parts.get(i).features,
                    Parameters.fresh(0)));
        }
        List<Example> all = job.map(parts.size(), i -> encoded(parts.get(i), encoders.get(i))).stream()
                .flatMap(List::stream)
                .toList();
        Parameters parameters = Parameters.fresh(model.settings().seed());
        FeatureNetwork network = new FeatureNetwork(
                name, FeatureNetwork.WIDTHS, listed.with(name + ".scaling", new Matrix(0, 0)), List.of(), parameters);
        Settings settings = model.settings().withDefault(Setting.BATCH_SIZE, BATCH_SIZE);
        return listed.with(new Fitter(settings, job)
                .fit(
                        parameters,
                        all,
                        settings.get(Setting.EPOCHS),
                        rows -> network.apply(rows).logits()));
    }

    private static List<Example> encoded(Part part, FeatureNetwork encoder) {
        float[] summary = GraphSummary.of(part.graph, part.examples);
        return Example.described(
                part.examples,
                batch -> {
                    Matrix rows = encoder.encode(Example.rowsOf(batch));
                    for (int row = 0; row < rows.rows(); row++) {
                        System.arraycopy(summary, 0, rows.values(), row * rows.columns(), summary.length);
                    }
                    return rows;
                },
                Job.SERIAL);
    }

    private static List<String> union(Stream<List<String>> lists) {
        return lists.flatMap(List::stream).distinct().sorted().toList();
    }
}
