package dev.ritz.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small inputs under the names that the examples of the manual use, in this release or an earlier one. */
final class StandIns {
    /** What takes the place of a placeholder, a download or a database server. */
    static final Map<String, String> WORDS = Map.of(
            "COMMAND", "suggest",
            "GRAPH", "links.csv",
            "MODEL", "march.ritz",
            "P", "ncn",
            "/mnt/disk", ".",
            "planetoid:cora", "numbered.csv",
            "tu:ENZYMES", "enzymes",
            "jdbc:postgresql://db.example.com/shop?user=ritz", "shop.db");

    private static final String AIRPORTS = "(iata|ABE|ATL|BNA|BOI|MSY|RDM|SEA|TPA),.*|.*,(CA|NV),.*";
    private static final List<String> LINKS = Workspace.communities();
    private static final int NODES = 30;

    private final Workspace files;

    private StandIns(Path folder) {
        files = new Workspace(folder);
    }

    static void write(Path folder) throws IOException {
        Files.createDirectories(folder);
        StandIns standIns = new StandIns(folder);
        standIns.flights();
        for (String name : List.of("examples/west.csv", "examples/west-kinds.csv")) {
            Files.copy(Path.of("..", name), folder.resolve(name));
        }
        standIns.linkTables();
        standIns.database();
        standIns.matrices();
        standIns.collections();
    }

    private void table(String name, String header, Stream<String> rows) throws IOException {
        Files.createDirectories(files.folder().resolve(name).getParent());
        files.file(name, Stream.concat(Stream.of(header), rows).toArray(String[]::new));
    }

    private static Stream<String> rows(int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row);
    }

    /** The routes among the airports of two states and those that the examples name. */
    private void flights() throws IOException {
        List<String> airports = Files.readAllLines(Path.of("../examples/airports.csv")).stream()
                .filter(row -> row.matches(AIRPORTS))
                .toList();
        Set<String> codes = airports.stream().map(row -> row.substring(0, 3)).collect(Collectors.toSet());
        List<String> routes = Files.readAllLines(Path.of("../examples/flights.csv"));
        for (String place : List.of("examples/", "")) {
            table(place + "airports.csv", airports.get(0), airports.stream().skip(1));
            table(
                    place + "flights.csv",
                    routes.get(0),
                    routes.stream()
                            .filter(row -> codes.contains(row.substring(0, 3)) && codes.contains(row.substring(4, 7))));
        }
    }

    private void linkTables() throws IOException {
        for (String name : List.of("links.csv", "graph.csv", "april.csv")) {
            files.pairs(name, LINKS);
        }
        files.pairs("today.csv", LINKS.subList(0, 10));
        table("trust.csv", "from,to,weight", rows(LINKS.size(), i -> LINKS.get(i) + (i % 5 == 0 ? ",-1" : ",1")));
        table("screen.csv", "source,target,binds", rows(LINKS.size(), i -> LINKS.get(i) + (i % 5 == 0 ? ",0" : ",1")));
        Path march = files.pairs("march.csv", LINKS.subList(10, LINKS.size()));
        Run.of("train", march, "--model=ra", "--out", march.resolveSibling("march.ritz"))
                .ok();
        table("numbered.csv", "source,target", LINKS.stream().map(row -> row.replace("n", "")));
        // Hits@100 needs a hundred test links, and a sparse graph keeps their subgraphs small.
        table("network.csv", "source,target", rows(510, i -> "n" + i / 2 + ",n" + (i / 2 + 1 + i % 2)));
        table("supplied/test.csv", "source,target", LINKS.stream().limit(10));
        List<String> scores = new ArrayList<>();
        for (int u = 0; u < NODES; u++) {
            for (int v = 0; v < u; v++) {
                scores.add("n" + u + ",n" + v + "," + (v - u));
            }
        }
        for (String name : List.of("mine.csv", "mine-0.csv", "mine-1.csv", "mine-2.csv")) {
            table(name, "source,target,score", scores.stream());
        }

        table(
                "proteins.tsv",
                "protein1\tprotein2",
                LINKS.stream().map(row -> row.replace("n", "TP5").replace(',', '\t')));
        table("authorship.csv", "paper,author", rows(60, i -> i / 3 + ",n" + i * 7 % 25));
        table("papers.csv", "paper,authors", rows(20, i -> i + ",n" + i + "; n" + (i + 1) + "; n" + (i + 5)));
        table("annotations.csv", "protein,family", rows(NODES, i -> "TP5" + i + ",family" + i / 10));
        table("messages.csv", "from,to,sent", rows(LINKS.size(), i -> LINKS.get(i) + ",2024-03-" + (10 + i * 7 % 19)));
        table(
                "ratings.csv",
                "userId,movieId,rating",
                rows(72, i -> (35 + i / 6) + "," + (1 + (i / 6 + i % 6 * 2) % 15) + "," + (1 + i % 5)));
        table(
                "movies.csv",
                "movieId,title,genres",
                rows(15, i -> (1 + i) + ",Film " + i + (i % 2 == 0 ? ",Drama|War" : ",Comedy")));
    }

    private void database() throws IOException {
        files.file("shop.options", "--top 5", "--query select source, target", "    from links");
        String links = LINKS.stream()
                .map(row -> "('" + row.replace(",", "', '") + "')")
                .collect(Collectors.joining(", "));
        try (Connection connection = DriverManager.getConnection(
                        "jdbc:sqlite:" + files.folder().resolve("shop.db"));
                Statement statement = connection.createStatement()) {
            statement.execute("create table links (source, target)");
            statement.execute("insert into links values " + links);
            statement.execute("create table people as select distinct source id, length(source) city from links");
        } catch (SQLException e) {
            throw new IOException(e);
        }
    }

    /** The Laplacian of a ring, a constraint on it, and a flag for each community of the links. */
    private void matrices() throws IOException {
        String banner = "%%MatrixMarket matrix coordinate real ";
        table(
                "laplacian.mtx",
                banner + "symmetric\n30 30 60",
                rows(NODES, i -> (i + 1) + " " + (i + 1) + " 2\n" + (i == 0 ? "30 1" : (i + 1) + " " + i) + " -1"));
        table("constraints.mtx", banner + "general\n30 1 30", rows(NODES, i -> (i + 1) + " 1 1"));
        table("features.mtx", banner + "general\n30 3 30", rows(NODES, i -> (i + 1) + " " + (i / 10 + 1) + " 1"));
    }

    /** In graph6, a path and a star of four nodes; in the TU layout, a ring of 41. */
    private void collections() throws IOException {
        files.file("graphs.g6", "Ch", "Cs");
        files.file("pairs.g6", "Ch", "Cs");
        table("enzymes/ENZYMES_A.txt", "41, 1", rows(40, i -> (i + 1) + ", " + (i + 2)));
        table("enzymes/ENZYMES_graph_indicator.txt", "1", rows(40, i -> "1"));
    }
}
