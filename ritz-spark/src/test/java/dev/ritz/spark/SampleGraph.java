package dev.ritz.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.inline;

import dev.ritz.NodePair;
import dev.ritz.Suggestion;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Seeded links with a few hubs and many triangles, among nodes named by the numbers from 0. */
public record SampleGraph(List<NodePair> links) {
    public static SampleGraph of(int nodes, int links) {
        SplittableRandom random = new SplittableRandom(7);
        return new SampleGraph(Stream.generate(() -> {
                    int source = random.nextInt(nodes);
                    int target = random.nextInt(10) == 0 ? random.nextInt(4) : (source + 1 + random.nextInt(8)) % nodes;
                    return new NodePair(String.valueOf(source), String.valueOf(target));
                })
                .limit(links)
                .toList());
    }

    public Network network(NetworkBuilder builder) {
        links.forEach(link -> builder.addLink(link.source(), link.target()));
        return builder.build();
    }

    public Dataset<Row> table() {
        return LocalSpark.table(
                "source string, target string",
                links.stream()
                        .flatMap(link -> Stream.of(link.source(), link.target()))
                        .toArray());
    }

    public Path writeCsv(Path file) throws IOException {
        return Files.write(
                file,
                Stream.concat(
                                Stream.of("source,target"),
                                links.stream().map(link -> link.source() + "," + link.target()))
                        .toList());
    }

    /** The rows of a table with the columns of a suggestion, whatever the type of its ids. */
    public static List<Suggestion> suggestions(Dataset<Row> table) {
        return table.select("source", "target", "rank", "confidence", "why").collectAsList().stream()
                .map(row -> new Suggestion(
                        row.get(0).toString(),
                        row.get(1).toString(),
                        row.getInt(2),
                        row.getDouble(3),
                        row.getString(4),
                        ""))
                .toList();
    }

    /** The same of a table of recommendations. */
    static List<Suggestion> flattened(Dataset<Row> lists) {
        return suggestions(lists.select(col(lists.columns()[0]), inline(col("recommendations"))));
    }
}
