package dev.ritz.cli;

import dev.ritz.NodeVectors;
import dev.ritz.io.output.VectorRows;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "vectors",
        description = "Write vectors whose inner products rank links, for a vector database.",
        footer = "With --out FILE.npy it writes an array, and the names of its rows to FILE.npy.csv.")
final class VectorsCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Option(names = "--dim", paramLabel = "D", description = "The length of a vector (default: 64).")
    private int dimensions = NodeVectors.USUAL_DIMENSIONS;

    @Option(names = "--type", paramLabel = "TYPE", description = "With typed links, the type that is to be ranked.")
    private String type = "";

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
        Path index = output.wantsArray() ? Path.of(output.file() + ".csv") : null;
        if (index != null) {
            Destinations.check(command, "--out", index);
        }
        VectorRows vectors =
                new VectorRows(source.open(more, List.of(), run.job()).model().vectors(type, dimensions));
        if (index == null) {
            output.write(vectors.rows());
            return;
        }
        output.writeBytes(vectors::writeArray);
        output.offer(vectors::rows, null);
        output.writeCsv(vectors.index(), index);
    }
}
