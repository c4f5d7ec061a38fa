package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.ritz.Query;
import dev.ritz.Ritz;
import dev.ritz.Suggestion;
import dev.ritz.cli.Combination.Link;
import dev.ritz.cli.Combination.Trait;
import dev.ritz.graph.Side;
import dev.ritz.support.Job;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.json.JsonMapper;

/** Each drawn combination gives lists that keep its rules, the same from every front end; or it is refused for a known reason. */
class CompositionTest {
    private static final int DRAWS = Integer.getInteger("ritz.combinations", 16);
    private static final List<Integer> ASKED = List.of(0, 9, 17);
    private static final List<Integer> LISTED = List.of(1, 2, 3, 4, 10, 11, 12, 13, 20, 21, 22, 23);
    private static final int EXCLUDED = 12;

    @TempDir
    Path folder;

    private Combination drawn = Combination.of(0);

    static Stream<Combination> combinations() {
        return LongStream.range(0, DRAWS).mapToObj(Combination::of);
    }

    @ParameterizedTest
    @MethodSource("combinations")
    void worksEverywhereOrIsRefused(Combination combination) throws SQLException {
        drawn = combination;
        Path graph = csv("graph.csv", drawn.links());
        Run direct = run("suggest", graph, drawn.training(), nodeTable(), question());
        Optional<String> reason = reasonToRefuse();
        if (reason.isPresent()) {
            assertThat(direct.refusal()).containsPattern(reason.get()).endsWith(".");
            return;
        }
        requireRules(direct.ok(), drawn.links());

        Path model = folder.resolve("model.ritz");
        run(
                        "train",
                        sqlite(),
                        drawn.training(),
                        nodeTable(),
                        drawn.has(Trait.NODE_TABLE) ? List.of("--keep-column=stock") : List.of(),
                        "--out",
                        model)
                .ok();
        assertThat(run("suggest", model, question()).ok().out()).isEqualTo(direct.out());
        assertThat(Ritz.load(model).suggest(query()))
                .extracting(Suggestion::target)
                .isEqualTo(direct.column("target"));
        requireSameConfidence(model, direct.csv().get(0));

        List<Link> added = List.of(
                new Link(drawn.source(0), "helps", drawn.target(13), 1, 2000),
                new Link("fresh", "knows", drawn.target(9), 1, 2001),
                new Link(drawn.source(17), "helps", drawn.target(2), 1, 2002));
        Path updated = folder.resolve("updated.ritz");
        run("update", model, csv("added.csv", added), "--out", updated).ok();
        Run after = run("suggest", updated, question()).ok();
        requireRules(
                after, Stream.concat(drawn.links().stream(), added.stream()).toList());
        try (Server server = Server.startLive(model, Access.loopback(), Job.SERIAL)) {
            Http http = new Http(server.uri());
            assertThat(http.post("v1/suggest", request()).ok()).isEqualTo(direct.out());
            http.post(
                            "v1/links",
                            json(Map.of("add", added.stream().map(this::change).toList())))
                    .ok();
            requireRules(
                    new Run(0, http.post("v1/suggest", request()).ok(), ""),
                    Stream.concat(drawn.links().stream(), added.stream()).toList());
            http.post("v1/refresh", "{}").ok();
            assertThat(http.post("v1/suggest", request()).ok()).isEqualTo(after.out());
        }
    }

    /** What the sentence must mention, if the combination has no meaning. */
    private Optional<String> reasonToRefuse() {
        List<String> reasons = new ArrayList<>();
        if (drawn.has(Trait.GROUPS)
                && Stream.of(Trait.TYPES, Trait.TWO_SIDES, Trait.DIRECTION).anyMatch(drawn::has)) {
            reasons.add("(?i)group");
        }
        if (drawn.has(Trait.REPEATS)
                && (drawn.has(Trait.TYPES) || !(drawn.has(Trait.TIMES) || drawn.has(Trait.GROUPS)))) {
            reasons.add("--repeats");
        }
        if (drawn.has(Trait.WHERE) && !drawn.has(Trait.NODE_TABLE)) {
            reasons.add("stock|node table");
        }
        if (drawn.has(Trait.TARGET_SIDE) && !drawn.has(Trait.TWO_SIDES) && !drawn.has(Trait.TYPES)) {
            reasons.add("side");
        }
        return reasons.stream().reduce((first, second) -> first + "|" + second);
    }

    private void requireRules(Run answer, List<Link> links) {
        assertThat(answer.csv()).isNotEmpty();
        Map<String, Double> last = new HashMap<>();
        for (NamedCsvRecord row : answer.csv()) {
            String source = row.getField("source");
            String target = row.getField("target");
            boolean turned = !askedNames().contains(source) || (drawn.has(Trait.TARGET_SIDE) && drawn.has(Trait.TYPES));
            String listed = turned ? source : target;
            int number = listed.equals("fresh") ? -1 : Integer.parseInt(listed.substring(1));
            assertThat(listed).isIn("fresh", listed(number));
            assertThat(source).isNotEqualTo(target);
            assertThat(!drawn.has(Trait.AMONG) || LISTED.contains(number))
                    .as("--among in %s", row)
                    .isTrue();
            assertThat(!drawn.has(Trait.WHERE) || (number >= 0 && number % 3 > 0))
                    .as("--where in %s", row)
                    .isTrue();
            assertThat(!drawn.has(Trait.EXCLUDE) || number != EXCLUDED)
                    .as("--exclude in %s", row)
                    .isTrue();
            boolean ordered = drawn.has(Trait.DIRECTION) && !drawn.has(Trait.TWO_SIDES);
            assertThat(links)
                    .filteredOn(link -> (!drawn.has(Trait.REPEATS) || link.weight() < 0)
                            && (!drawn.has(Trait.TYPES) || link.type().equals(row.getField("type"))))
                    .noneMatch(link ->
                            (link.source().equals(source) && link.target().equals(target))
                                    || (!ordered
                                            && link.source().equals(target)
                                            && link.target().equals(source)));
            double confidence = Double.parseDouble(row.getField("confidence"));
            String list = drawn.has(Trait.OVERALL) ? "" : turned ? target : source;
            assertThat(confidence).isBetween(0.0, last.getOrDefault(list, 1.0));
            last.put(list, confidence);
            assertThat(row.getField("why")).isNotBlank();
        }
    }

    private void requireSameConfidence(Path model, NamedCsvRecord first) {
        Run explained = run(
                "explain",
                model,
                first.getField("source"),
                first.getField("target"),
                "--format=json",
                drawn.has(Trait.TYPES) ? List.of("--type=" + first.getField("type")) : List.of(),
                drawn.has(Trait.TARGET_SIDE) ? List.of("--side=target") : List.of());
        assertThat(explained.ok().json().get("confidence").asDouble())
                .isCloseTo(Double.parseDouble(first.getField("confidence")), within(1e-4));
    }

    private String asked(int node) {
        return drawn.has(Trait.TARGET_SIDE) ? drawn.target(node) : drawn.source(node);
    }

    private String listed(int node) {
        return drawn.has(Trait.TARGET_SIDE) ? drawn.source(node) : drawn.target(node);
    }

    private List<String> askedNames() {
        return ASKED.stream().map(this::asked).toList();
    }

    private List<String> listedNames() {
        return LISTED.stream().map(this::listed).toList();
    }

    private List<String> question() {
        Workspace files = new Workspace(folder);
        Map<Trait, String> options = Map.of(
                Trait.AMONG, "--among=" + files.file("among.txt", listedNames().toArray(String[]::new)),
                Trait.WHERE, "--where=stock>0",
                Trait.EXCLUDE, "--exclude=" + files.file("excluded.txt", listed(EXCLUDED)),
                Trait.TARGET_SIDE, "--side=target",
                Trait.OVERALL, "--overall");
        return Stream.concat(
                        askedNames().stream().map(name -> "--for=" + name),
                        drawn.traits().stream().filter(options::containsKey).map(options::get))
                .toList();
    }

    private Query query() {
        Query query = Query.forNodes(askedNames()).on(drawn.has(Trait.TARGET_SIDE) ? Side.TARGET : Side.SOURCE);
        query = drawn.has(Trait.AMONG) ? query.among(listedNames()) : query;
        query = drawn.has(Trait.WHERE) ? query.where("stock>0") : query;
        query = drawn.has(Trait.EXCLUDE) ? query.blocking(List.of(listed(EXCLUDED))) : query;
        return drawn.has(Trait.OVERALL) ? query.overall() : query;
    }

    private String request() {
        Map<String, Object> fields = new HashMap<>(Map.of("node", askedNames(), "format", "csv"));
        Map.of(
                        Trait.AMONG, Map.of("among", listedNames()),
                        Trait.WHERE, Map.of("where", "stock>0"),
                        Trait.EXCLUDE, Map.of("block", listed(EXCLUDED)),
                        Trait.TARGET_SIDE, Map.of("side", "target"),
                        Trait.OVERALL, Map.of("overall", true))
                .forEach((trait, field) -> fields.putAll(drawn.has(trait) ? field : Map.of()));
        return json(fields);
    }

    private Map<String, Object> change(Link link) {
        Map<String, Object> fields = new HashMap<>(
                drawn.has(Trait.GROUPS)
                        ? Map.of("members", List.of(link.source(), link.target()))
                        : Map.of("source", link.source(), "target", link.target()));
        fields.putAll(drawn.has(Trait.TYPES) ? Map.of("type", link.type()) : Map.of());
        fields.putAll(drawn.has(Trait.SIGNS) && !drawn.has(Trait.GROUPS) ? Map.of("weight", link.weight()) : Map.of());
        fields.putAll(drawn.has(Trait.TIMES) ? Map.of("time", link.time()) : Map.of());
        return fields;
    }

    private List<String> nodeTable() {
        if (!drawn.has(Trait.NODE_TABLE)) {
            return List.of();
        }
        Stream<String> rows =
                IntStream.range(0, Combination.NODES).mapToObj(node -> listed(node) + "," + node % 3 + ",c" + node / 8);
        Path table = new Workspace(folder)
                .file(
                        "nodes.csv",
                        Stream.concat(Stream.of("id,stock,shelf"), rows).toArray(String[]::new));
        return List.of(
                (drawn.has(Trait.TWO_SIDES) && !drawn.has(Trait.TARGET_SIDE) ? "--target-nodes=" : "--nodes=") + table);
    }

    private Path csv(String name, List<Link> links) {
        return new Workspace(folder)
                .file(
                        name,
                        drawn.table(links).stream()
                                .map(row -> String.join(",", row))
                                .toArray(String[]::new));
    }

    private Path sqlite() throws SQLException {
        List<List<String>> table = drawn.table(drawn.links());
        Path file = folder.resolve("graph.db");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
                Statement sql = connection.createStatement()) {
            sql.execute("create table links (\"" + String.join("\", \"", table.get(0)) + "\")");
            sql.execute("insert into links values "
                    + table.stream()
                            .skip(1)
                            .map(row -> "('" + String.join("', '", row) + "')")
                            .collect(Collectors.joining(",")));
        }
        return file;
    }

    private static String json(Map<String, ?> fields) {
        return JsonMapper.shared().writeValueAsString(fields);
    }

    /** A list stands for its words. */
    private static Run run(Object... words) {
        return Run.of(Stream.of(words)
                .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
                .toArray());
    }
}
