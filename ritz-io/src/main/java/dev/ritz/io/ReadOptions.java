package dev.ritz.io;

import dev.ritz.features.ColumnType;
import dev.ritz.features.FeatureEncoding;
import dev.ritz.graph.Merge;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.io.format.BadRows;
import dev.ritz.io.format.LinkOptions;
import dev.ritz.io.format.TableShape;
import dev.ritz.io.table.Database;
import dev.ritz.io.table.TableOptions;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How to read a graph. Immutable. A setting that is null is found out from the file. */
public final class ReadOptions implements Cloneable {
    private @Nullable Path nodes;
    private @Nullable Path targetNodes;
    private @Nullable String labelColumn;
    private Map<String, ColumnType> columnTypes = Map.of();
    private @Nullable Boolean bipartite;
    private @Nullable Boolean directed;
    private @Nullable Merge merge;
    private @Nullable BadRows badRows;
    private @Nullable TableShape shape;
    private @Nullable Character decimalMark;
    private @Nullable Double minWeight;
    private @Nullable Double dislikeBelow;
    private @Nullable String linkColumn;
    private List<String> keptColumns = List.of();
    private @Nullable Path droppedNodes;
    private @Nullable String sourceColumn;
    private @Nullable String targetColumn;
    private @Nullable String weightColumn;
    private @Nullable String timeColumn;
    private @Nullable String typeColumn;
    private @Nullable String nodeTypeColumn;
    private @Nullable String groupColumn;
    private @Nullable String memberColumn;
    private @Nullable Boolean header;
    private @Nullable Character delimiter;
    private @Nullable Charset encoding;
    private @Nullable String dateFormat;
    private @Nullable String sheet;
    private @Nullable String query;
    private @Nullable String nodesQuery;
    private @Nullable String targetNodesQuery;
    private @Nullable Path passwordFile;
    private @Nullable Database database;
    private @Nullable FeatureEncoding featureEncoding;
    private @Nullable Network earlier;
    private Progress progress = Progress.SILENT;

    private ReadOptions() {}

    public static ReadOptions defaults() {
        return new ReadOptions();
    }

    /** A list of nodes, a table whose first column names them, or a matrix with a row for each. With two sides, the sources. */
    public ReadOptions withNodes(@Nullable Path value) {
        return with(copy -> copy.nodes = value);
    }

    /** The same for the targets of a two-sided graph. */
    public ReadOptions withTargetNodes(@Nullable Path value) {
        return with(copy -> copy.targetNodes = value);
    }

    /** The node column that holds names to show. It is not a feature. */
    public ReadOptions withLabelColumn(@Nullable String value) {
        return with(copy -> copy.labelColumn = value);
    }

    /** States what a node column holds. It may be called for several columns. */
    public ReadOptions withColumnAs(String column, ColumnType type) {
        Map<String, ColumnType> more = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        more.putAll(columnTypes);
        more.put(column, type);
        return with(copy -> copy.columnTypes = more);
    }

    /** Whether sources are one side and targets the other, each with its own names. */
    public ReadOptions withBipartite(@Nullable Boolean value) {
        return with(copy -> copy.bipartite = value);
    }

    /** Whether a link from a to b differs from one from b to a. */
    public ReadOptions withDirected(@Nullable Boolean value) {
        return with(copy -> copy.directed = value);
    }

    /** Drops the links that weigh less, once repeats are merged. */
    public ReadOptions withMinWeight(@Nullable Double value) {
        return with(copy -> copy.minWeight = value);
    }

    /** Links that weigh less count against, as ratings below 3 may. By default, negative ones among positive do. */
    public ReadOptions withDislikeBelow(@Nullable Double value) {
        return with(copy -> copy.dislikeBelow = value);
    }

    /** A column or link attribute of 0 and 1, where 0 marks a pair that is known not to be a link. */
    public ReadOptions withLinkColumn(@Nullable String value) {
        return with(copy -> copy.linkColumn = value);
    }

    /** Keeps a node column as text, in a saved model too, for {@link dev.ritz.Query#where}. It may be called for several. */
    public ReadOptions withKeepColumn(String column) {
        return with(copy -> copy.keptColumns =
                Stream.concat(keptColumns.stream(), Stream.of(column)).toList());
    }

    /** A list of nodes to leave out of the graph, with all their links. */
    public ReadOptions withDropNodes(@Nullable Path value) {
        return with(copy -> copy.droppedNodes = value);
    }

    /** What a repeated link weighs. By default a rating is the latest or the mean, and anything else the sum. */
    public ReadOptions withMerge(@Nullable Merge value) {
        return with(copy -> copy.merge = value);
    }

    /** What to do about a row that is no link. By default it is refused. */
    public ReadOptions withBadRows(@Nullable BadRows value) {
        return with(copy -> copy.badRows = value);
    }

    /** Whether a table is a list of links, triples, a matrix or adjacency lists. */
    public ReadOptions withShape(@Nullable TableShape value) {
        return with(copy -> copy.shape = value);
    }

    /** A point or a comma, for weights and times such as 1.200. */
    public ReadOptions withDecimalMark(@Nullable Character value) {
        if (value != null && value != '.' && value != ',') {
            throw new BadInputException("The decimal mark is a point or a comma, not '" + value + "'.");
        }
        return with(copy -> copy.decimalMark = value);
    }

    /** A column is given by its name, in any letter case, or by its number from 1. */
    public ReadOptions withSourceColumn(@Nullable String value) {
        return with(copy -> copy.sourceColumn = value);
    }

    public ReadOptions withTargetColumn(@Nullable String value) {
        return with(copy -> copy.targetColumn = value);
    }

    /** A column or link attribute; {@code none} reads no weights. */
    public ReadOptions withWeightColumn(@Nullable String value) {
        return with(copy -> copy.weightColumn = value);
    }

    /** A column or link attribute; {@code none} reads no times. */
    public ReadOptions withTimeColumn(@Nullable String value) {
        return with(copy -> copy.timeColumn = value);
    }

    /** The column or link attribute that gives each link's type; {@code none} reads no types. */
    public ReadOptions withTypeColumn(@Nullable String value) {
        return with(copy -> copy.typeColumn = value);
    }

    /** Reads a table as a head, a type and a tail in each row, with direction. */
    public ReadOptions withTriples() {
        return withShape(TableShape.TRIPLES);
    }

    /** The node column that gives each node's kind, for typed links; {@code none} reads no kinds. */
    public ReadOptions withNodeTypeColumn(@Nullable String value) {
        return with(copy -> copy.nodeTypeColumn = value);
    }

    /** Rows that agree in this column are a group, such as a paper or an order, whose members are linked. */
    public ReadOptions withGroupColumn(@Nullable String value) {
        return with(copy -> copy.groupColumn = value);
    }

    /** The members of the groups. Without a group column, each of its cells lists the members of one group. */
    public ReadOptions withMemberColumn(@Nullable String value) {
        return with(copy -> copy.memberColumn = value);
    }

    /** Whether the edge file has a header. */
    public ReadOptions withHeader(@Nullable Boolean value) {
        return with(copy -> copy.header = value);
    }

    /** The edge file's delimiter. A space stands for any run of spaces and tabs. */
    public ReadOptions withDelimiter(@Nullable Character value) {
        return with(copy -> copy.delimiter = value);
    }

    /** The edge file's encoding, unless it has a byte-order mark. The default is UTF-8. */
    public ReadOptions withEncoding(@Nullable Charset value) {
        return with(copy -> copy.encoding = value);
    }

    /** A pattern of {@link java.time.format.DateTimeFormatter} for the time column. */
    public ReadOptions withDateFormat(@Nullable String value) {
        return with(copy -> copy.dateFormat = value);
    }

    /** The sheet of a workbook, by its name or its number from 1. */
    public ReadOptions withSheet(@Nullable String value) {
        return with(copy -> copy.sheet = value);
    }

    /** The SQL that gives the links, where the graph is a JDBC address or a SQLite file. */
    public ReadOptions withQuery(@Nullable String value) {
        return with(copy -> copy.query = value);
    }

    /** The SQL that gives a node table, from the same database. */
    public ReadOptions withNodesQuery(@Nullable String value) {
        return with(copy -> copy.nodesQuery = value);
    }

    /** The same for the targets of a two-sided graph. */
    public ReadOptions withTargetNodesQuery(@Nullable String value) {
        return with(copy -> copy.targetNodesQuery = value);
    }

    /** A file whose first line is the database's password. Without one, the variable RITZ_DB_PASSWORD is read. */
    public ReadOptions withPasswordFile(@Nullable Path value) {
        return with(copy -> copy.passwordFile = value);
    }

    /** While the graph's database is open. */
    ReadOptions in(Database open) {
        return with(copy -> copy.database = open);
    }

    /** Makes features as they were made for a trained model, instead of fitting a new encoding. */
    public ReadOptions withFeatureEncoding(@Nullable FeatureEncoding value) {
        return with(copy -> copy.featureEncoding = value);
    }

    /**
     * Reads a file as a trained model's was read: with its columns by name, its sides, direction and filters, and its
     * encoding of features. Options that are set here still hold. Nodes that no table describes keep their saved rows.
     */
    public ReadOptions like(Network trained) {
        return with(copy -> copy.earlier = trained);
    }

    /** Who hears what was read. */
    public ReadOptions withProgress(Progress value) {
        return with(copy -> copy.progress = value);
    }

    private ReadOptions with(Consumer<ReadOptions> change) {
        try {
            ReadOptions copy = (ReadOptions) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    @Nullable
    Path nodes(Side side) {
        return side == Side.SOURCE ? nodes : targetNodes;
    }

    @Nullable
    String nodesQuery(Side side) {
        return side == Side.SOURCE ? nodesQuery : targetNodesQuery;
    }

    @Nullable
    String query() {
        return query;
    }

    @Nullable
    Path passwordFile() {
        return passwordFile;
    }

    @Nullable
    Database database() {
        return database;
    }

    @Nullable
    String labelColumn() {
        return labelColumn;
    }

    @Nullable
    Double minWeight() {
        return minWeight;
    }

    @Nullable
    FeatureEncoding featureEncoding() {
        return featureEncoding == null && earlier != null ? earlier.encoding() : featureEncoding;
    }

    @Nullable
    Double dislikeBelow() {
        return dislikeBelow;
    }

    List<String> keptColumns() {
        return keptColumns;
    }

    @Nullable
    Path droppedNodes() {
        return droppedNodes;
    }

    Map<String, ColumnType> columnTypes() {
        return columnTypes;
    }

    @Nullable
    String nodeTypeColumn() {
        return nodeTypeColumn;
    }

    Progress progress() {
        return progress;
    }

    @Nullable
    Merge merge() {
        return merge;
    }

    @Nullable
    BadRows badRows() {
        return badRows;
    }

    @Nullable
    Charset encoding() {
        return encoding;
    }

    @Nullable
    Network earlier() {
        // Not before it is needed, since that takes as long as the graph is large.
        return earlier == null ? null : earlier.settled();
    }

    Map<String, String> remembered() {
        return earlier == null ? Map.of() : RememberedOptions.in(earlier);
    }

    TableOptions table() {
        return new TableOptions(header, delimiter, Objects.requireNonNullElse(encoding, StandardCharsets.UTF_8), sheet);
    }

    LinkOptions links() {
        ColumnOptions columns = new ColumnOptions(
                sourceColumn,
                targetColumn,
                weightColumn,
                timeColumn,
                typeColumn,
                linkColumn,
                groupColumn,
                memberColumn,
                remembered());
        return new LinkOptions(
                bipartite,
                directed,
                columns,
                shape,
                Objects.requireNonNullElse(badRows, BadRows.FAIL),
                dateFormat,
                decimalMark,
                dislikeBelow != null);
    }
}
