package dev.ritz.cli;

import dev.ritz.features.ColumnType;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Merge;
import dev.ritz.graph.Network;
import dev.ritz.io.ReadOptions;
import dev.ritz.io.format.BadRows;
import dev.ritz.io.format.TableShape;
import dev.ritz.io.table.TableOptions;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command that reads a graph. */
final class InputOptions {
    enum DecimalMark {
        POINT,
        COMMA
    }

    @Spec
    private CommandSpec self;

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

    @Option(
            names = "--column-as",
            paramLabel = "COLUMN=TYPE",
            description = "What a node column holds: number, whole-number, date, category, text, x, y, z, latitude,"
                    + " longitude or unused. May repeat (default: found out).")
    private Map<String, String> columnTypes = new LinkedHashMap<>();

    @Option(names = "--bipartite", description = "Sources and targets are two sides, each with its own names.")
    private boolean bipartite;

    @Option(names = "--no-bipartite", description = "All nodes are on one side, whatever the file suggests.")
    private boolean oneSided;

    @Option(names = "--directed", description = "A link from a to b is not one from b to a.")
    private boolean directed;

    @Option(names = "--undirected", description = "Links have no direction, whatever the file declares.")
    private boolean undirected;

    @Option(
            names = "--merge",
            paramLabel = "sum|mean|latest",
            description = "What a repeated link weighs (default: a rating's latest or mean, else the sum).")
    private @Nullable Merge merge;

    @Option(
            names = "--bad-rows",
            paramLabel = "fail|skip|keep",
            description =
                    "What to do about a row that is no link; keep takes cells such as - for names (default: fail).")
    private @Nullable BadRows badRows;

    @Option(names = "--matrix", description = "The table is an adjacency matrix.")
    private boolean matrix;

    @Option(names = "--adjacency-lists", description = "Each row is a node and its neighbours.")
    private boolean lists;

    @Option(
            names = "--decimal-mark",
            paramLabel = "point|comma",
            description = "What the mark in 1.200 or 1,200 means (default: found out).")
    private @Nullable DecimalMark decimalMark;

    @Option(
            names = "--min-weight",
            paramLabel = "W",
            description = "Drop links that weigh less, after merging repeats.")
    private @Nullable Double minWeight;

    @Option(
            names = "--dislike-below",
            paramLabel = "W",
            description = "Links that weigh less count against (default: 0, if some weigh more).")
    private @Nullable Double dislikeBelow;

    @Option(
            names = "--link-column",
            paramLabel = "COLUMN",
            description = "A column of 1 and 0, where 0 marks a pair that is known not to be a link.")
    private @Nullable String linkColumn;

    @Option(
            names = "--drop-nodes",
            paramLabel = "FILE",
            description = "A list of nodes to leave out, with their links.")
    private @Nullable Path droppedNodes;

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
            description = "The link's time, or none (default: time, timestamp, date or year).")
    private @Nullable String timeColumn;

    @Option(
            names = "--type-column",
            paramLabel = "COLUMN",
            description = "The link's type, or none (default: type, relation, predicate and the like).")
    private @Nullable String typeColumn;

    @Option(names = "--triples", description = "Each row is a head, a type and a tail, with or without a header.")
    private boolean triples;

    @Option(
            names = "--node-type-column",
            paramLabel = "COLUMN",
            description = "With typed links, the node column of kinds, or none (default: kind, type or :LABEL).")
    private @Nullable String nodeTypeColumn;

    @Option(
            names = "--group-column",
            paramLabel = "COLUMN",
            description = "Rows that agree here are a group, such as a paper, whose members are linked.")
    private @Nullable String groupColumn;

    @Option(
            names = "--member-column",
            paramLabel = "COLUMN",
            description = "The members of the groups; without --group-column, each cell lists a group's members.")
    private @Nullable String memberColumn;

    @Option(
            names = "--header",
            negatable = true,
            description = "Whether the edge file has a header (default: found out).")
    private @Nullable Boolean header;

    @Option(
            names = "--delimiter",
            paramLabel = "CHAR",
            description = "One character, tab, space or :: (default: found out).")
    private @Nullable String delimiter;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The edge file's encoding (default: UTF-8).")
    private @Nullable Charset encoding;

    @Option(names = "--date-format", paramLabel = "PATTERN", description = "The pattern of dates, such as dd/MM/yyyy.")
    private @Nullable String dateFormat;

    @Option(
            names = "--sheet",
            paramLabel = "NAME",
            description = "The sheet of a workbook: its name, or its number from 1.")
    private @Nullable String sheet;

    @Option(
            names = "--query",
            paramLabel = "SQL",
            description = "The links to read from a JDBC address or a SQLite file.")
    private @Nullable String query;

    @Option(names = "--nodes-query", paramLabel = "SQL", description = "A node table from the same database.")
    private @Nullable String nodesQuery;

    @Option(
            names = "--target-nodes-query",
            paramLabel = "SQL",
            description = "The same for the targets of a two-sided graph.")
    private @Nullable String targetNodesQuery;

    @Option(
            names = "--password-file",
            paramLabel = "FILE",
            description = "Holds the database's password (default: the variable RITZ_DB_PASSWORD).")
    private @Nullable Path passwordFile;

    /** Refuses those that are given for a saved model, unless they only say what its graph is. */
    void refuseFor(String model, Network saved, String remedy) {
        Graph graph = saved.graph();
        List<OptionSpec> unused = new ArrayList<>(self.options());
        unused.remove(self.findOption(graph.directed() ? "--directed" : "--undirected"));
        unused.remove(self.findOption(graph.twoSided() ? "--bipartite" : "--no-bipartite"));
        if (graph.twoSided()) {
            unused.remove(self.findOption("--directed"));
        }
        UnusedOptions.refuse(
                unused,
                name -> name + " says how to read a graph, and " + model + " is a saved model; " + remedy + ".");
    }

    /** With some node columns kept for conditions. */
    ReadOptions toReadOptions(List<String> kept, Progress progress) {
        ReadOptions options = toReadOptions(progress);
        for (String column : kept) {
            options = options.withKeepColumn(column);
        }
        return options;
    }

    ReadOptions toReadOptions(Progress progress) {
        if (minWeight != null && !Double.isFinite(minWeight)) {
            throw new BadInputException("--min-weight must be a finite number, not " + minWeight + ".");
        }
        if (dislikeBelow != null && !Double.isFinite(dislikeBelow)) {
            throw new BadInputException("--dislike-below must be a finite number, not " + dislikeBelow + ".");
        }
        Boolean shaped = either(matrix, lists, "--matrix or --adjacency-lists");
        either(triples, shaped != null, "--triples or " + (matrix ? "--matrix" : "--adjacency-lists"));
        ReadOptions options = ReadOptions.defaults();
        for (Map.Entry<String, String> stated : columnTypes.entrySet()) {
            options = options.withColumnAs(stated.getKey(), ColumnType.named(stated.getValue()));
        }
        return options.withNodes(nodes)
                .withTargetNodes(targetNodes)
                .withLabelColumn(labelColumn)
                .withBipartite(either(bipartite, oneSided, "--bipartite or --no-bipartite"))
                .withDirected(either(directed, undirected, "--directed or --undirected"))
                .withTypeColumn(typeColumn)
                .withNodeTypeColumn(nodeTypeColumn)
                .withShape(
                        triples
                                ? TableShape.TRIPLES
                                : shaped == null ? null : shaped ? TableShape.MATRIX : TableShape.ADJACENCY_LISTS)
                .withMerge(merge)
                .withBadRows(badRows)
                .withDecimalMark(decimalMark == null ? null : decimalMark == DecimalMark.POINT ? '.' : ',')
                .withMinWeight(minWeight)
                .withDislikeBelow(dislikeBelow)
                .withLinkColumn(linkColumn)
                .withDropNodes(droppedNodes)
                .withSourceColumn(sourceColumn)
                .withTargetColumn(targetColumn)
                .withWeightColumn(weightColumn)
                .withTimeColumn(timeColumn)
                .withGroupColumn(groupColumn)
                .withMemberColumn(memberColumn)
                .withHeader(header)
                .withDelimiter(delimiter == null ? null : character(delimiter))
                .withEncoding(encoding)
                .withDateFormat(dateFormat)
                .withSheet(sheet)
                .withQuery(query)
                .withNodesQuery(nodesQuery)
                .withTargetNodesQuery(targetNodesQuery)
                .withPasswordFile(passwordFile)
                .withProgress(progress);
    }

    /** Whether it is the first of two flags that is given; null if neither is. */
    private static @Nullable Boolean either(boolean first, boolean second, String flags) {
        if (first && second) {
            throw new BadInputException("Give " + flags + ", not both.");
        }
        return (first || second) ? first : null;
    }

    private static char character(String word) {
        return switch (word) {
            case "tab", "\\t" -> '\t';
            case "space" -> ' ';
            case "comma" -> ',';
            case "::" -> TableOptions.DOUBLE_COLON;
            case "semicolon" -> ';';
            default -> {
                if (!word.matches("[^\"#\\r\\n]") || word.length() != 1) {
                    throw new BadInputException(
                            "--delimiter takes tab, space, :: or one character other than \" and #, not '" + word
                                    + "'.");
                }
                yield word.charAt(0);
            }
        };
    }
}
