package dev.ritz.cli;

import dev.ritz.LinkModel;
import dev.ritz.NodePair;
import dev.ritz.Query;
import dev.ritz.Scores;
import dev.ritz.Unknown;
import dev.ritz.graph.Network;
import dev.ritz.io.NamePairs;
import dev.ritz.io.output.LinkRows;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "score", description = "Score the pairs in a file: the higher, the likelier a link.")
final class ScoreCommand implements Runnable {
    @Mixin
    private SourceOptions source;

    @Parameters(index = "1", paramLabel = "PAIRS", description = "A table of pairs of names.")
    private Path pairs;

    @Option(names = "--confidence", description = "Add the confidence that the target has in the source's list.")
    private boolean confidence;

    @Option(names = "--carry-columns", description = "Copy the other columns of PAIRS to the result.")
    private boolean carry;

    @Mixin
    private HorizonOption horizon;

    @Mixin
    private OutputOptions output;

    @Mixin
    private RunOptions run;

    @Override
    public void run() {
        if (horizon.isGiven() && !confidence) {
            throw new BadInputException(
                    "--missing and --horizon change only confidences; add --confidence, or leave them out.");
        }
        Job job = run.job();
        SourceOptions.Opened opened = source.open(job);
        Network network = opened.model().network();
        NamePairs table = opened.lookup().pairs(pairs, carry);
        List<NodePair> asked = table.pairs();
        if (asked.isEmpty()) {
            job.progress().note(pairs + ": there are no pairs in it.");
        }
        LinkModel model = horizon.appliedTo(opened.model());
        Unknown unknown = opened.lookup().unknown();
        Scores scores = confidence ? model.scoresWithConfidence(asked, unknown) : model.scores(asked, unknown);
        if (confidence) {
            job.progress()
                    .note(model.heldOut(Query.forNodes(
                                            asked.stream().map(NodePair::source).toList())
                                    .unknown(unknown))
                            .meaning());
        }
        long loops = IntStream.range(0, scores.size())
                .filter(i -> scores.hasBothEnds(i) && Double.isNaN(scores.score(i)))
                .count();
        if (loops > 0) {
            job.progress()
                    .note(pairs + ": a node paired with itself"
                            + (network.graph().twoSided() ? " or its own side" : "") + " has no score ("
                            + loops + " of the rows).");
        }
        output.write(new LinkRows(network).scores(scores, table.otherColumns()));
    }
}
