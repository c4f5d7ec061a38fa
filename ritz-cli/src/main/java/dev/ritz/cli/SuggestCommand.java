package dev.ritz.cli;

import dev.ritz.HeldOutFigures;
import dev.ritz.LinkModel;
import dev.ritz.Query;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.io.NameList;
import dev.ritz.io.output.Format;
import dev.ritz.io.output.GraphMlWriter;
import dev.ritz.io.output.LinkRows;
import dev.ritz.suggest.Directory;
import dev.ritz.suggest.Proposal;
import dev.ritz.support.Job;
import dev.ritz.web.report.Report;
import dev.ritz.web.view.Listing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "suggest", description = "List the best new links, each with a confidence and a reason.")
final class SuggestCommand implements Runnable {
    @Option(names = "--for", paramLabel = "NODE", description = "A node to suggest for; may repeat (default: all).")
    private List<String> names = new ArrayList<>();

    @Option(names = "--for-file", paramLabel = "FILE", description = "A list of nodes to suggest for, or of node,type.")
    private @Nullable Path namesFile;

    @Option(names = "--type", paramLabel = "TYPE", description = "Only links of this type (default: the best of all).")
    private String type = "";

    @Option(names = "--top", paramLabel = "K", description = "The length of a list (default: 10).")
    private int top = 10;

    @Option(names = "--overall", description = "One list for the whole graph, each pair once.")
    private boolean overall;

    @Option(
            names = "--side",
            paramLabel = "source|target",
            description =
                    "With two sides, whose lists are wanted; with types, target asks for heads (default: source).")
    private Side side = Side.SOURCE;

    @Mixin
    private TargetOptions targets;

    @Option(
            names = "--exclude",
            paramLabel = "FILE",
            description = "A list of nodes, or a table of pairs, that must not be suggested.")
    private @Nullable Path excluded;

    @Option(names = "--min-confidence", paramLabel = "P", description = "Leave out what is less sure, from 0 to 1.")
    private double minConfidence;

    @Mixin
    private SourceOptions source;

    @Mixin
    private MoreFiles more;

    @Mixin
    private OutputOptions output;

    @Mixin
    private ReportOption report;

    @Mixin
    private HorizonOption horizon;

    @Mixin
    private RunOptions run;

    @Override
    public void run() {
        report.check(output);
        Job job = run.job();
        SourceOptions.Opened opened = source.open(more, targets.columns(), names.isEmpty() && namesFile == null, job);
        LinkModel model = horizon.appliedTo(opened.model());
        Query query = query(opened.lookup());
        HeldOutFigures heldOut = model.heldOut(query);
        if (!model.network().isComplete()) {
            job.progress().note(heldOut.sentence());
        }
        if (!report.isWanted()) {
            answer(model, query, proposal -> {});
            return;
        }
        Listing.Builder page = new Listing.Builder(model.network());
        answer(model, query, page::add);
        report.write(title -> Report.of(title, model, page.suggestions(query, heldOut)));
    }

    /** On a terminal, rows must not come out while the progress bar is still there. */
    private Stream<Proposal> proposals(LinkModel model, Query query) {
        if (!output.isWatched()) {
            return model.proposals(query);
        }
        try (Stream<Proposal> all = model.proposals(query)) {
            return all.toList().stream();
        }
    }

    private void answer(LinkModel model, Query query, Consumer<Proposal> witness) {
        try (Stream<Proposal> proposals = proposals(model, query)) {
            Iterator<Proposal> rest = proposals.peek(witness).iterator();
            write(
                    model.network(),
                    StreamSupport.stream(Spliterators.spliteratorUnknownSize(rest, Spliterator.ORDERED), false));
            if (report.isWanted()) {
                // The reader of a pipe may have stopped early, and the report is of the whole answer.
                rest.forEachRemaining(unread -> {});
            }
        }
    }

    private Query query(Lookup lookup) {
        Directory directory = lookup.directory();
        directory.requireSide(side);
        directory.type(type);
        List<String> asked = new ArrayList<>(lookup.names(side, names, "--for"));
        List<String> types = new ArrayList<>(Collections.nCopies(asked.size(), type));
        if (namesFile != null) {
            NameList list = lookup.list(side, namesFile);
            boolean typed = lookup.network().triples() != null;
            List<String> own = list.types().stream()
                    .map(cell -> typed && !cell.isEmpty() ? cell : type)
                    .toList();
            lookup.checkTypes(own, list::place);
            asked.addAll(list.names());
            types.addAll(own);
        }
        Query query = (names.isEmpty() && namesFile == null
                        ? Query.forAll().type(type)
                        : Query.forNodes(asked).types(types))
                .on(side)
                .top(top)
                .minConfidence(minConfidence)
                .unknown(lookup.unknown());
        query = overall ? query.overall() : query;
        query = targets.appliedTo(query, lookup, directory.opposite(side));
        return excluded == null ? query : lookup.excluding(query, directory.opposite(side), excluded);
    }

    private void write(Network network, Stream<Proposal> proposals) {
        if (output.format() == Format.GRAPHML) {
            output.writeBytes(out -> GraphMlWriter.write(network, proposals, out));
        } else {
            output.write(new LinkRows(network).suggestions(proposals));
        }
    }
}
