package dev.ritz.cli;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.Unknown;
import dev.ritz.graph.Network;
import dev.ritz.io.Networks;
import dev.ritz.model.Trainer;
import dev.ritz.store.ModelFile;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What a question is asked of: a saved model, or a graph on which one is trained first. */
final class SourceOptions {

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "SOURCE", description = "A graph to train on, or a saved model.")
    private String source;

    @Option(
            names = "--graph",
            paramLabel = "FILE",
            description = "Answer about this newer or different graph, without training again.")
    private @Nullable String newer;

    @Option(names = "--replace-graph", description = "Take --graph although it lacks most of the model's links.")
    private boolean replaces;

    @Option(
            names = "--unknown",
            paramLabel = "fail|skip",
            description = "What to do about a name that is no node (default: fail).")
    private Unknown unknown = Unknown.FAIL;

    @Mixin
    private InputOptions input;

    @Mixin
    private ModelOptions model;

    /** A source that has been read. Training waits for the first question, so that a wrong name is refused before. */
    record Opened(LinkModel model, Lookup lookup) {}

    Opened open(Job job) {
        return open(new MoreFiles(), List.of(), job);
    }

    /** A graph that is read keeps the node columns that conditions will test. */
    Opened open(MoreFiles more, List<String> columns, Job job) {
        return open(more, columns, /* everyNode= */ false, job);
    }

    Opened open(MoreFiles more, List<String> columns, boolean everyNode, Job job) {
        if (replaces && newer == null) {
            throw new BadInputException("--replace-graph goes with --graph.");
        }
        boolean saved = more.isModel(source);
        LinkModel trained = saved ? load(everyNode, job) : trainOnDemand(more, columns, job);
        Network other = newer == null ? null : readLike(trained.network(), newer, columns, job);
        LinkModel asked = other == null ? trained : replaces ? trained.replaceGraph(other) : trained.on(other);
        return new Opened(asked, new Lookup(asked.network(), asked.directory(), unknown, job.progress()));
    }

    /** A question about every node reads all of a model many times, which is faster from the heap. */
    private LinkModel load(boolean everyNode, Job job) {
        Path file = Path.of(source);
        boolean copied =
                everyNode && file.toFile().length() < Runtime.getRuntime().maxMemory() / 4;
        Host host = Main.host(command);
        LinkModel saved =
                host.held(source, job).orElseGet(() -> copied ? Ritz.loadCopy(file, job) : Ritz.load(file, job));
        host.seen(saved.network());
        model.requireSameAs(saved.trainer());
        if (newer == null) {
            input.refuseFor(source, saved.network(), "leave it out, or add --graph");
        }
        return saved;
    }

    private LinkModel trainOnDemand(MoreFiles more, List<String> columns, Job job) {
        Trainer trainer = model.trainer();
        Network network =
                more.read(source, input.toReadOptions(columns, job.progress())).network();
        return Ritz.trainOnDemand(Main.host(command).seen(network), trainer, job);
    }

    private Network readLike(Network trained, String graph, List<String> columns, Job job) {
        if (ModelFile.isModel(graph)) {
            throw new BadInputException("--graph takes a graph, and " + graph + " is a model.");
        }
        return Main.host(command)
                .seen(Networks.read(
                        graph, input.toReadOptions(columns, job.progress()).like(trained)));
    }
}
