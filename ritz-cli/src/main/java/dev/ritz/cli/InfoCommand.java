package dev.ritz.cli;

import dev.ritz.LinkModel;
import dev.ritz.io.GraphSummary;
import dev.ritz.io.output.Rows;
import dev.ritz.store.ModelFile;
import dev.ritz.store.ModelSummary;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "info", description = "Say what was read from a graph and how, or where a model came from.")
final class InfoCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "SOURCE", description = "A graph or a saved model.")
    private String source;

    @Mixin
    private MoreFiles more;

    @Mixin
    private InputOptions input;

    @Mixin
    private OutputOptions output;

    @Mixin
    private RunOptions run;

    @Override
    public void run() {
        if (more.isModel(source)) {
            ModelSummary model = run.host()
                    .held(source, run.job())
                    .map(LinkModel::summary)
                    .orElseGet(() -> ModelFile.describe(Path.of(source)));
            write(model.inWords(), model);
            return;
        }
        GraphSummary summary =
                GraphSummary.of(more.read(source, input.toReadOptions(run.job().progress())));
        write(summary.inWords(), summary);
    }

    private void write(Map<String, String> words, Object document) {
        output.write(
                new Rows(
                        List.of("property", "value"),
                        words.entrySet().stream()
                                .map(line -> Rows.row(line.getKey(), line.getValue()))
                                .toList()),
                document);
    }
}
