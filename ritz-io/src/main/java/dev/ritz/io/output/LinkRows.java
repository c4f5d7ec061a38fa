package dev.ritz.io.output;

import static dev.ritz.io.output.ColumnType.BOOLEAN;
import static dev.ritz.io.output.ColumnType.INTEGER;
import static dev.ritz.io.output.ColumnType.REAL;
import static dev.ritz.io.output.ColumnType.TEXT;

import dev.ritz.Scores;
import dev.ritz.graph.Network;
import dev.ritz.suggest.Calibration;
import dev.ritz.suggest.Proposal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Suggestions and scores as rows, by name. A type follows the source, and labels are the last two columns. */
public final class LinkRows {
    private final Network network;

    public LinkRows(Network network) {
        this.network = network;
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
        return rows(
                List.of("source", "type", "target", "score", "known"),
                List.of(TEXT, TEXT, TEXT, REAL, BOOLEAN),
                IntStream.range(0, scores.size())
                        .mapToObj(i -> labelled(
                                Rows.row(
                                        scores.pair(i).source(),
                                        scores.pair(i).type(),
                                        scores.pair(i).target(),
                                        Double.isNaN(scores.score(i)) ? null : scores.score(i),
                                        scores.known(i)),
                                scores.sourceNode(i),
                                scores.targetNode(i))));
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
            all.add(source < 0 ? null : network.labels().get(source));
            all.add(target < 0 ? null : network.labels().get(target));
        }
        return all;
    }

    /** A copy, without the type if the links have none. */
    private <T extends @Nullable Object> List<T> shown(List<T> cells) {
        List<T> copy = new ArrayList<>(cells);
        if (network.triples() == null) {
            copy.remove(1);
        }
        return copy;
    }
}
