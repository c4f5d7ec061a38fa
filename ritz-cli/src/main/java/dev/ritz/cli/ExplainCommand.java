package dev.ritz.cli;

import dev.ritz.LinkModel;
import dev.ritz.NodePair;
import dev.ritz.explain.Explanation;
import dev.ritz.explain.ExplanationText;
import dev.ritz.explain.Inquiry;
import dev.ritz.graph.Side;
import dev.ritz.io.output.ExplanationRows;
import dev.ritz.io.output.Format;
import dev.ritz.io.output.TextTable;
import dev.ritz.web.report.Report;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Say why a pair has its confidence.")
final class ExplainCommand implements Runnable {
    @Mixin
    private SourceOptions source;

    @Parameters(index = "1", paramLabel = "A", description = "The source, as suggest prints it.")
    private String first;

    @Parameters(index = "2", paramLabel = "B", description = "The target.")
    private String second;

    @Option(
            names = "--side",
            paramLabel = "source|target",
            description = "With two sides, whose list the confidence is from (default: source).")
    private Side side = Side.SOURCE;

    @Option(names = "--type", paramLabel = "TYPE", description = "The type of the link (default: its likeliest).")
    private String type = "";

    @Option(
            names = "--removals",
            paramLabel = "N",
            description = "How many of the links that it rests on to name (default: 5); 0 is quicker.")
    private int removals = Inquiry.USUAL_REMOVALS;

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
        LinkModel model = horizon.appliedTo(source.open(run.job()).model());
        Explanation why = model.explain(new NodePair(first, second, type), side, removals);
        report.write(title -> Report.of(title, model, why, side));
        if (output.format() == Format.TABLE) {
            output.writeText(ExplanationText.lines(why).stream()
                    .map(line -> TextTable.printable(line) + "\n")
                    .collect(Collectors.joining()));
            output.offer(() -> ExplanationRows.of(why), why);
        } else {
            output.write(ExplanationRows.of(why), why);
        }
    }
}
