package dev.ritz.cli;

import dev.ritz.LinkModel;
import dev.ritz.NodePair;
import dev.ritz.Ritz;
import dev.ritz.graph.Change;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.io.Exclusions;
import dev.ritz.io.NameList;
import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import dev.ritz.io.text.Phrases;
import dev.ritz.suggest.Directory;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "update", description = "Add links to a saved model, or remove some, without training.")
final class UpdateCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "MODEL", description = "A saved model.")
    private Path model;

    @Parameters(index = "1..*", paramLabel = "LINKS", description = "The rows to add, in files like the model's own.")
    private List<String> added = List.of();

    @Option(
            names = "--remove",
            paramLabel = "FILE",
            description = "A table of links, or a list of nodes, to remove first.")
    private @Nullable Path removed;

    @Option(
            names = "--side",
            paramLabel = "source|target",
            description = "With two sides, the side of a list of nodes to remove.")
    private @Nullable Side side;

    @Option(names = "--out", required = true, paramLabel = "FILE.ritz", description = "The model file to write.")
    private Path out = Path.of("");

    /** Hidden, since it gains nothing where the model goes to a file. */
    @Option(
            names = "--live",
            hidden = true,
            description = "Take the changes at once, and keep the model's tables until it is refreshed.")
    private boolean live;

    @Mixin
    private InputOptions input;

    @Mixin
    private RunOptions run;

    @Override
    public void run() {
        Destinations.check(command, "--out", out);
        Extensions.requireModel("--out", out);
        if (added.isEmpty() && removed == null) {
            throw new BadInputException("Give the links to add, or --remove with those to remove.");
        }
        Job job = run.job();
        LinkModel saved = run.host().held(model.toString(), job).orElseGet(() -> Ritz.loadCopy(model, job));
        if (added.isEmpty()) {
            input.refuseFor(model.toString(), saved.network(), "leave it out, or give links to add");
        }
        List<Change> removals = removed == null ? List.of() : removals(removed, saved, job.progress());
        ReadOptions options = input.toReadOptions(job.progress());
        List<Path> more = added.stream().skip(1).map(Path::of).toList();
        if (live) {
            LinkModel rest = saved.with(removals);
            run.host()
                    .keep(
                            added.isEmpty()
                                    ? rest
                                    : rest.with(Networks.changes(rest.network(), added.get(0), more, options)),
                            out);
            return;
        }
        Network rest = (removed == null ? saved.network() : saved.network().with(removals)).settled();
        Network network = added.isEmpty() ? rest : Networks.update(rest, added.get(0), more, options);
        run.host().keep(saved.replaceGraph(network), out);
        job.progress()
                .note(out + ": " + Phrases.count(network.links().size(), "link") + " among "
                        + Phrases.count(network.graph().nodeCount(), "node") + ".");
    }

    private List<Change> removals(Path file, LinkModel saved, Progress progress) {
        Directory directory = saved.directory();
        Network network = saved.network();
        Exclusions listed = Exclusions.read(
                file,
                network,
                name -> Stream.of(Side.values()).anyMatch(on -> directory.find(on, name) >= 0),
                progress);
        NameList nodes = listed.nodes();
        List<Change> changes = new ArrayList<>();
        int count = nodes != null
                ? nodes.size()
                : Objects.requireNonNull(listed.pairs()).size();
        if (nodes != null) {
            nodes.names().stream()
                    .mapToInt(name -> find(directory, name))
                    .filter(node -> node >= 0)
                    .forEach(node -> changes.add(Change.removeNode(
                            network.graph().nodes().side(node), network.names().name(node))));
        } else {
            for (NodePair pair : Objects.requireNonNull(listed.pairs()).pairs()) {
                Change change = directory.byName(
                        Change.removeLink(pair.source(), pair.target()).ofType(pair.type()));
                if (network.knows(change)) {
                    changes.add(change);
                }
            }
        }
        progress.note(file + ": removed " + Phrases.count(changes.size(), nodes != null ? "node" : "link")
                + (changes.size() < count
                        ? "; the model has none of the other " + (count - changes.size()) + "."
                        : "."));
        return changes;
    }

    private int find(Directory directory, String name) {
        int source = directory.findOn(Objects.requireNonNullElse(side, Side.SOURCE), name);
        int target = directory.findOn(Objects.requireNonNullElse(side, Side.TARGET), name);
        if (Math.min(source, target) >= 0 && source != target) {
            throw new BadInputException(
                    "Each side has a node named '" + name + "'; say with --side which are to be removed.");
        }
        return Math.max(source, target);
    }
}
