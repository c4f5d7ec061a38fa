package dev.ritz.bench.llwlc;

import dev.ritz.bench.Markdown;
import dev.ritz.catalog.Catalog;
import dev.ritz.evaluate.Contender;
import dev.ritz.evaluate.Evaluation;
import dev.ritz.evaluate.Protocol;
import dev.ritz.evaluate.Result;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.model.Trainer;
import dev.ritz.model.llwlc.Llwlc;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A uniformly random graph says nothing of its hidden links, so a model that finds them has been shown them. */
@Command(
        name = "chance",
        description = "Looks for leaks: on a random graph every model must get an AUC near 50, and LLwLC with the"
                + " asked link left in must not. Exits with 1 otherwise.",
        showDefaultValues = true)
public final class ChanceCommand implements Callable<Integer> {
    private static final int NODES = 1_500;
    private static final int LINKS = 9_000;
    /** About three standard errors of an AUC on 1,800 links and as many non-links. */
    private static final double MARGIN = 3;

    @Spec
    private @Nullable CommandSpec spec;

    @Option(
            names = "--models",
            split = ",",
            description = "The rows; by default, the models that need neither types nor times.")
    private List<String> models = Catalog.all().stream()
            .filter(model -> model.objection(View.of(Graph.of(2, 0, 1))).isEmpty())
            .map(Trainer::name)
            .toList();

    @Option(names = "--threads", description = "Worker threads; they change the time alone.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public Integer call() {
        Markdown out = new Markdown(Objects.requireNonNull(spec).commandLine().getOut());
        Network network = randomNetwork();
        out.begin("A random graph of " + NODES + " nodes and " + LINKS + " links.", "Model", Stream.of("AUC"));
        boolean sound = true;
        for (String model : models) {
            sound &= atChance(Contender.of(Catalog.named(model)), network, out);
        }
        Llwlc leaking = new LinkLeftIn(network.graph()).applyTo(Llwlc.defaults());
        sound &= !atChance(Contender.of("llwlc, link left in", leaking), network, out);
        return sound ? 0 : 1;
    }

    private static Network randomNetwork() {
        NodeNames names =
                NodeNames.of(IntStream.range(0, NODES).mapToObj(String::valueOf).toList());
        Graph empty = new GraphBuilder(names.nodes(), false).build();
        Graph graph = new GraphBuilder(names.nodes(), false)
                .addAll(NonLinks.draw(empty, LINKS, 1))
                .build();
        return new Network(graph, names, List.of(), null);
    }

    private boolean atChance(Contender contender, Network network, Markdown out) {
        Result result = Evaluation.of(List.of(contender))
                .run(network, Protocol.NCN, new Job(threads, Progress.SILENT))
                .result(contender.name());
        if (result.objection() != null) {
            throw new IllegalStateException(result.objection().toString());
        }
        double auc = result.test("auc").mean();
        out.row(contender.name(), Stream.of(String.format(Locale.ROOT, "%.1f", auc)));
        return Math.abs(auc - 50) <= MARGIN;
    }
}
