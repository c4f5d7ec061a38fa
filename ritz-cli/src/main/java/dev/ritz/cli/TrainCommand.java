package dev.ritz.cli;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.graph.Network;
import dev.ritz.model.Trainer;
import dev.ritz.support.Job;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "train", description = "Train a model and save it in a file that needs no other.")
final class TrainCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(
            index = "0",
            paramLabel = "GRAPH",
            description = "The graph to learn from, or a saved model to train again on its own graph.")
    private String graph;

    @Mixin
    private MoreFiles more;

    @Option(names = "--out", required = true, paramLabel = "FILE.ritz", description = "The model file to write.")
    private Path out = Path.of("");

    @Mixin
    private TrainingOptions training;

    @Mixin
    private MissingOption missing;

    @Mixin
    private RunOptions run;

    @Override
    public void run() {
        Destinations.check(command, "--out", out);
        Extensions.requireModel("--out", out);
        missing.check();
        Job job = run.job();
        LinkModel trained = missing.appliedTo(more.isModel(graph) ? again(job) : afresh(job));
        run.host().keep(trained, out);
        job.progress().note(trained.heldOut());
    }

    private LinkModel afresh(Job job) {
        Trainer trainer = training.model().trainer();
        Network network =
                more.read(graph, training.toReadOptions(job.progress())).network();
        return Ritz.train(run.host().seen(network), trainer, job);
    }

    private LinkModel again(Job job) {
        Saved saved = Saved.of(run.host().held(graph, job).orElseGet(() -> Ritz.loadCopy(Path.of(graph), Job.SERIAL)));
        training.refuseReadingFor(graph, saved.network());
        return Ritz.train(saved.network(), training.model().trainerAfter(saved.trainer(), job.progress()), job);
    }

    /** What training needs of a saved model, so that its weights and tables do not stay in memory. */
    private record Saved(Network network, Trainer trainer) {
        static Saved of(LinkModel old) {
            return new Saved(old.network(), old.trainer());
        }
    }
}
