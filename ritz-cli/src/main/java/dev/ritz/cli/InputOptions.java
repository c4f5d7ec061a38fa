package dev.ritz.cli;

import dev.ritz.graph.Network;
import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads a graph. */
final class InputOptions {
    @Option(
            names = {"--nodes", "--features"},
            paramLabel = "FILE",
            description = "A list of nodes, a table whose first column names them, or a matrix of features.")
    private @Nullable Path nodes;

    @Option(
            names = "--target-nodes",
            paramLabel = "FILE",
            description = "The same for the targets of a two-sided graph.")
    private @Nullable Path targetNodes;

    @Option(names = "--label-column", paramLabel = "COLUMN", description = "The node column with names to show.")
    private @Nullable String labelColumn;

    @Option(names = "--bipartite", description = "Sources and targets are two sides, each with its own names.")
    private boolean bipartite;

    @Option(names = "--directed", description = "A link from a to b is not one from b to a.")
    private boolean directed;

    @Option(
            names = "--min-weight",
            paramLabel = "W",
            description = "Drop links that weigh less, after merging repeats.")
    private @Nullable Double minWeight;

    @Option(
            names = "--source-column",
            paramLabel = "COLUMN",
            description = "Where a link starts: a column's name, or its number from 1.")
    private @Nullable String sourceColumn;

    @Option(names = "--target-column", paramLabel = "COLUMN", description = "Where a link ends.")
    private @Nullable String targetColumn;

    @Option(
            names = "--weight-column",
            paramLabel = "COLUMN",
            description = "The link's weight, or none (default: weight).")
    private @Nullable String weightColumn;

    @Option(
            names = "--time-column",
            paramLabel = "COLUMN",
            description = "The link's time, or none (default: time, timestamp or date).")
    private @Nullable String timeColumn;

    @Option(
            names = "--header",
            negatable = true,
            description = "Whether the edge file has a header (default: found out).")
    private @Nullable Boolean header;

    @Option(
            names = "--delimiter",
            paramLabel = "CHAR",
            description = "One character, tab or space (default: found out).")
    private @Nullable String delimiter;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The edge file's encoding (default: UTF-8).")
    private Charset encoding = StandardCharsets.UTF_8;

    @Option(names = "--date-format", paramLabel = "PATTERN", description = "The pattern of dates, such as dd/MM/yyyy.")
    private @Nullable String dateFormat;

    @Option(
            names = "--sheet",
            paramLabel = "NAME",
            description = "The sheet of a workbook: its name, or its number from 1.")
    private @Nullable String sheet;

    /** Reads a path, standard input as {@code -}, or a benchmark by a name such as {@code planetoid:cora}. */
    Network read(String graph, Progress progress) {
        return Networks.read(graph, toReadOptions(progress));
    }

    ReadOptions toReadOptions(Progress progress) {
        if (minWeight != null && !Double.isFinite(minWeight)) {
            throw new BadInputException("--min-weight must be a finite number, not " + minWeight + ".");
        }
        return ReadOptions.defaults()
                .withNodes(nodes)
                .withTargetNodes(targetNodes)
                .withLabelColumn(labelColumn)
                .withBipartite(bipartite)
                .withDirected(directed)
                .withMinWeight(minWeight)
                .withSourceColumn(sourceColumn)
                .withTargetColumn(targetColumn)
                .withWeightColumn(weightColumn)
                .withTimeColumn(timeColumn)
                .withHeader(header)
                .withDelimiter(delimiter == null ? null : character(delimiter))
                .withEncoding(encoding)
                .withDateFormat(dateFormat)
                .withSheet(sheet)
                .withProgress(progress);
    }

    private static char character(String word) {
        return switch (word) {
            case "tab", "\\t" -> '\t';
            case "space" -> ' ';
            case "comma" -> ',';
            case "semicolon" -> ';';
            default -> {
                if (!word.matches("[^\"#\\r\\n]") || word.length() != 1) {
                    throw new BadInputException(
                            "--delimiter takes tab, space or one character other than \" and #, not '" + word + "'.");
                }
                yield word.charAt(0);
            }
        };
    }
}
