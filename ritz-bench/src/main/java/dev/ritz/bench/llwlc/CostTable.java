package dev.ritz.bench.llwlc;

import dev.ritz.bench.CpuTime;
import dev.ritz.bench.Markdown;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.model.Scorer;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.model.llwlc.Llwlc;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.subgraph.ConstraintRule;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Table 3, measured instead of derived: the CPU time of one thread on uniformly random graphs, against the number of
 * links and of constraints. Each figure is the least of some repeats, the first of which warms the JVM up.
 */
record CostTable(int nodes, List<Integer> degrees, int repeats, Markdown out) {
    /** Links that a model is trained on, if it can take a share of them, and pairs that it is asked about. */
    private static final int EXAMPLES = 500;

    private static final List<Integer> DELETIONS = List.of(1, 2, 4, 8, 16, 32);

    void print(List<Trainer> models) {
        List<Graph> graphs = degrees.stream().map(this::randomGraph).toList();
        begin("Table 3, time against links", "Model");
        for (Trainer model : models) {
            graphs.forEach(graph -> row("`" + model.name() + "`", model, graph));
        }

        begin("Table 3, LLwLC's time against constraints", "Constraints");
        Stream.concat(
                        Stream.of(ConstraintRule.none(), ConstraintRule.neumann(), ConstraintRule.neumannPointwise()),
                        DELETIONS.stream().map(ConstraintRule::vertexDeleted))
                .forEach(rule -> row(
                        "`" + rule + "`",
                        Llwlc.defaults().with(Llwlc.CONSTRAINTS, rule),
                        graphs.get(graphs.size() / 2)));
    }

    private void begin(String title, String first) {
        out.begin(
                title + ": random graphs of " + nodes + " nodes, CPU time of one thread, best of " + repeats + ".",
                first,
                Stream.of(
                        "Links",
                        "Links within 2 hops",
                        "Preprocessing, ms",
                        "First epoch, µs a link",
                        "Inference, µs a pair"));
    }

    private Graph randomGraph(int degree) {
        Graph empty = new GraphBuilder(Nodes.numbered(nodes), false).build();
        return new GraphBuilder(empty.nodes(), false)
                .addAll(NonLinks.draw(empty, nodes * degree / 2, 0))
                .build();
    }

    private void row(String title, Trainer model, Graph graph) {
        Pairs asked = NonLinks.drawUpTo(graph, EXAMPLES, 1);
        double near = SizeTable.sizes(graph, asked, 2, Subgraph::linkCount).mean();
        Optional<Message> objection = model.objection(View.of(graph));
        out.row(
                title,
                Stream.concat(
                        Stream.of(String.valueOf(graph.linkCount()), String.format(Locale.ROOT, "%.0f", near)),
                        objection.isPresent()
                                ? Stream.of(Markdown.NOT_RUN + ": " + objection.get(), "", "")
                                : times(model, View.of(graph), asked)));
    }

    private Stream<String> times(Trainer usual, View view, Pairs asked) {
        Trainer model = usual.settings().understands(Setting.EPOCHS.name()) ? usual.with(Setting.EPOCHS, 1) : usual;
        int links = view.graph().linkCount();
        if (links > EXAMPLES && model.settings().understands(Setting.TRAIN_SHARE.name())) {
            model = model.with(Setting.TRAIN_SHARE, (double) EXAMPLES / links);
            links = EXAMPLES;
        }
        long training = Long.MAX_VALUE;
        long preprocessing = Long.MAX_VALUE;
        long inference = Long.MAX_VALUE;
        for (int repeat = 0; repeat < repeats; repeat++) {
            long started = CpuTime.threadNanos();
            Weights weights = model.train(new TrainingData(view, Task.SCORE), Job.SERIAL);
            long trained = CpuTime.threadNanos();
            Scorer scorer = model.scorer(weights, view, Job.SERIAL);
            long prepared = CpuTime.threadNanos();
            scorer.scoreAll(view.graph(), asked, Job.SERIAL);
            inference = Math.min(inference, CpuTime.threadNanos() - prepared);
            preprocessing = Math.min(preprocessing, prepared - trained);
            training = Math.min(training, trained - started);
        }
        return Stream.of(preprocessing / 1e6, training / 1e3 / links, inference / 1e3 / asked.size())
                .map(time -> String.format(Locale.ROOT, "%.1f", time));
    }
}
