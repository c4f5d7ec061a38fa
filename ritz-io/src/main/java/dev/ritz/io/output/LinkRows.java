package dev.ritz.io.output;

import static dev.ritz.io.output.ColumnType.BOOLEAN;
import static dev.ritz.io.output.ColumnType.INTEGER;
import static dev.ritz.io.output.ColumnType.REAL;
import static dev.ritz.io.output.ColumnType.TEXT;

import dev.ritz.Scores;
import dev.ritz.SimilarNode;
import dev.ritz.graph.Network;
import dev.ritz.suggest.Calibration;
import dev.ritz.suggest.Proposal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Suggestions and scores as rows, by name. A type follows the source, and labels follow the figures. */
public final class LinkRows {
    private final Network network;

    private final boolean typed;

    private record Column(ColumnType type, Cell cell) {}

    @FunctionalInterface
    private interface Cell {
        @Nullable
        Object at(int row);
    }

    public LinkRows(Network network) {
        this(network, network.triples() != null);
    }

    private LinkRows(Network network, boolean typed) {
        this.network = network;
        this.typed = typed;
    }

    public Rows suggestions(Stream<Proposal> proposals) {
        return rows(
                List.of("source", "type", "target", "rank", "confidence", "why"),
                List.of(TEXT, TEXT, TEXT, INTEGER, REAL, TEXT),
                proposals.map(next -> labelled(
                        Rows.row(
                                network.names().name(next.source()),
                                next.type(),
                                network.names().name(next.target()),
                                next.rank(),
                                Rows.rounded(next.confidence(), Calibration.DECIMALS),
                                next.why()),
                        next.source(),
                        next.target())));
    }

    /** A row for each asked pair, spelled as it was asked. */
    public Rows scores(Scores scores) {
        return scores(scores, Map.of());
    }

    /** The same with more columns of text. One whose name is taken gets {@code pairs_} before it. */
    public Rows scores(Scores scores, Map<String, List<String>> carried) {
        Map<String, Column> columns = new LinkedHashMap<>();
        columns.put("source", new Column(TEXT, i -> scores.pair(i).source()));
        if (typed) {
            columns.put("type", new Column(TEXT, i -> scores.pair(i).type()));
        }
        columns.put("target", new Column(TEXT, i -> scores.pair(i).target()));
        columns.put("score", new Column(REAL, i -> known(scores.score(i))));
        columns.put("known", new Column(BOOLEAN, scores::known));
        if (scores.hasConfidences()) {
            columns.put("confidence", new Column(REAL, i -> Rows.rounded(scores.confidence(i), Calibration.DECIMALS)));
        }
        if (!network.labels().isEmpty()) {
            columns.put("source_label", new Column(TEXT, i -> label(scores.sourceNode(i))));
            columns.put("target_label", new Column(TEXT, i -> label(scores.targetNode(i))));
        }
        carried.forEach((name, cells) -> {
            String free = name;
            while (columns.containsKey(free) || (free.equals("positive") && scores.isSigned())) {
                free = "pairs_" + free;
            }
            columns.put(free, new Column(TEXT, cells::get));
        });
        if (scores.isSigned()) {
            columns.put("positive", new Column(REAL, i -> known(scores.positive(i))));
        }
        return Rows.of(
                List.copyOf(columns.keySet()),
                columns.values().stream().map(Column::type).toList(),
                IntStream.range(0, scores.size()).mapToObj(i -> {
                    List<@Nullable Object> cells = new ArrayList<>();
                    columns.values().forEach(column -> cells.add(column.cell.at(i)));
                    return cells;
                }));
    }

    private static @Nullable Double known(double figure) {
        return Double.isNaN(figure) ? null : figure;
    }

    private @Nullable String label(int node) {
        return node < 0 ? null : network.label(node);
    }

    public Rows similar(Stream<SimilarNode> nodes) {
        LinkRows untyped = new LinkRows(network, /* typed= */ false);
        return untyped.rows(
                List.of("source", "type", "target", "rank", "similarity", "why"),
                List.of(TEXT, TEXT, TEXT, INTEGER, REAL, TEXT),
                nodes.map(next -> untyped.labelled(
                        Rows.row(
                                next.source(),
                                "",
                                next.target(),
                                next.rank(),
                                Rows.rounded(next.similarity(), Calibration.DECIMALS),
                                next.why()),
                        network.names().find(next.side(), next.source()),
                        network.names().find(next.side(), next.target()))));
    }

    private Rows rows(List<String> columns, List<ColumnType> types, Stream<List<@Nullable Object>> rows) {
        List<String> labels = network.labels().isEmpty() ? List.of() : List.of("source_label", "target_label");
        return Rows.of(
                Stream.concat(shown(columns).stream(), labels.stream()).toList(),
                Stream.concat(shown(types).stream(), labels.stream().map(label -> TEXT))
                        .toList(),
                rows);
    }

    private List<@Nullable Object> labelled(List<@Nullable Object> cells, int source, int target) {
        List<@Nullable Object> all = shown(cells);
        if (!network.labels().isEmpty()) {
            all.add(label(source));
            all.add(label(target));
        }
        return all;
    }

    /** A copy, without the type if the links have none. */
    private <T extends @Nullable Object> List<T> shown(List<T> cells) {
        List<T> copy = new ArrayList<>(cells);
        if (!typed) {
            copy.remove(1);
        }
        return copy;
    }
}
