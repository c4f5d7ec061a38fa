package dev.ritz.cli;

import dev.ritz.evaluate.Evaluation;
import dev.ritz.evaluate.Protocol;
import dev.ritz.evaluate.Questions;
import dev.ritz.evaluate.Split;
import dev.ritz.io.split.SplitSeries;
import dev.ritz.io.split.SplitWriter;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "split", description = "Write the split that evaluate would use, for other programs to train on.")
final class SplitCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GRAPH", description = "The graph.")
    private String graph;

    @Mixin
    private MoreFiles more;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write.")
    private Path out = Path.of("");

    @Mixin
    private ProtocolOptions protocol;

    @Option(names = "--seed", paramLabel = "N", description = "Seed of the split (default: 0).")
    private long seed;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "Write the splits of N seeds from --seed on, into DIR/seed-0, DIR/seed-1 and so on.")
    private @Nullable Integer count;

    @Mixin
    private ExactNamesOption names;

    @Mixin
    private InputOptions input;

    @Mixin
    private RunOptions run;

    @Override
    public void run() {
        if (protocol.chosen().orElse(Protocol.NCN) == Protocol.FIXED) {
            throw new BadInputException("A fixed split is one that is already made; choose another --protocol.");
        }
        List<Long> seeds = Evaluation.seeds(seed, count == null ? 1 : count);
        if (count == null) {
            SplitWriter.requireWritable(out);
        } else {
            SplitWriter.requireWritable(out, seeds);
        }
        seeds.stream()
                .flatMap(one -> SplitWriter.files(count == null ? out : SplitSeries.folderOf(out, one)).stream())
                .filter(Files::exists)
                .forEach(file -> Destinations.check(spec, "--out", file));
        Progress progress = run.job().progress();
        LongFunction<Split> splits =
                protocol.splits(more.read(graph, input.toReadOptions(progress)).network());
        Split first = splits.apply(seed);
        if (count == null) {
            SplitWriter.write(first, names.exact(), out);
        } else {
            SplitWriter.write(one -> one == seed ? first : splits.apply(one), seeds, names.exact(), out);
        }
        Questions validation = first.validation();
        progress.note(String.format(
                Locale.ROOT,
                "Wrote %s%,d training, %,d validation and %,d test links to %s.",
                seeds.size() == 1 ? "" : seeds.size() + " splits of ",
                first.training().graph().linkCount(),
                validation == null ? 0 : validation.links().size(),
                first.test().links().size(),
                out));
    }
}
