package dev.ritz.cli;

import dev.ritz.Query;
import dev.ritz.graph.Side;
import dev.ritz.io.output.LinkRows;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "similar", description = "List the nodes most like a node, on its own side.")
final class SimilarCommand implements Runnable {
    @Option(names = "--for", paramLabel = "NODE", description = "A node to compare with; may repeat (default: all).")
    private List<String> names = new ArrayList<>();

    @Option(names = "--for-file", paramLabel = "FILE", description = "A list of such nodes.")
    private @Nullable Path namesFile;

    @Option(names = "--top", paramLabel = "K", description = "The length of a list (default: 10).")
    private int top = 10;

    @Option(
            names = "--side",
            paramLabel = "source|target",
            description = "With two sides, the side of the nodes (default: source).")
    private Side side = Side.SOURCE;

    @Mixin
    private TargetOptions targets;

    @Mixin
    private SourceOptions source;

    @Mixin
    private MoreFiles more;

    @Mixin
    private OutputOptions output;

    @Mixin
    private RunOptions run;

    @Override
    public void run() {
        SourceOptions.Opened opened = source.open(more, targets.columns(), run.job());
        Lookup lookup = opened.lookup();
        lookup.directory().requireSide(side);
        List<String> asked = new ArrayList<>(lookup.names(side, names, "--for"));
        if (namesFile != null) {
            asked.addAll(lookup.names(side, namesFile));
        }
        Query query = (names.isEmpty() && namesFile == null ? Query.forAll() : Query.forNodes(asked))
                .on(side)
                .top(top)
                .unknown(lookup.unknown());
        output.write(
                new LinkRows(lookup.network()).similar(opened.model().similar(targets.appliedTo(query, lookup, side))));
    }
}
