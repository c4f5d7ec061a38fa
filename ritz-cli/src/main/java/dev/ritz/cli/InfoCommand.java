package dev.ritz.cli;

import dev.ritz.io.GraphSummary;
import dev.ritz.io.Networks;
import dev.ritz.io.output.Rows;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "info", description = "Says what was read from a graph, and how.")
final class InfoCommand implements Runnable {
    @Parameters(paramLabel = "SOURCE", description = "A graph.")
    private String source;

    @Mixin
    private InputOptions input;

    @Mixin
    private OutputOptions output;

    @Mixin
    private RunOptions run;

    @Override
    public void run() {
        GraphSummary summary = GraphSummary.of(
                Networks.inspect(source, input.toReadOptions(run.job().progress())));
        output.write(
                new Rows(
                        List.of("property", "value"),
                        summary.inWords().entrySet().stream()
                                .map(line -> Rows.row(line.getKey(), line.getValue()))
                                .toList()),
                summary);
    }
}
