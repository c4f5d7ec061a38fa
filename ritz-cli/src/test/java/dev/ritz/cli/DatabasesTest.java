package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ritz.Ritz;
import dev.ritz.graph.Network;
import dev.ritz.io.Networks;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A database gives what its CSV gives. PostgreSQL is the one that .ci/with-postgres starts. */
class DatabasesTest {
    private static final String POSTGRES = Objects.requireNonNullElse(System.getenv("RITZ_POSTGRES"), "");
    private static final String PASSWORD = Objects.requireNonNullElse(System.getenv("RITZ_POSTGRES_PASSWORD"), "");

    @TempDir
    Path folder;

    private static List<String> rows() {
        List<String> pairs = Workspace.communities();
        return IntStream.range(0, pairs.size())
                .mapToObj(i -> pairs.get(i) + "," + (0.1 + i % 4) + ","
                        + LocalDate.of(2020, 1, 1).plusDays(i) + " 10:30:00+02")
                .toList();
    }

    private Path csv() {
        return new Workspace(folder)
                .file(
                        "links.csv",
                        Stream.concat(Stream.of("source,target,weight,time"), rows().stream())
                                .toArray(String[]::new));
    }

    private static String values() {
        return rows().stream().map(row -> "('" + row.replace(",", "','") + "')").collect(Collectors.joining(","));
    }

    private Path sqlite(String name, String... more) throws SQLException {
        Path file = folder.resolve(name);
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
                Statement sql = connection.createStatement()) {
            sql.execute("create table \"my \"\"links\" (source text, target text, weight real, time text)");
            sql.execute("insert into \"my \"\"links\" values " + values());
            for (String statement : more) {
                sql.execute(statement);
            }
        }
        return file;
    }

    private Run postgres(String command, Object... more) {
        assumeTrue(!POSTGRES.isEmpty(), "RITZ_POSTGRES names no server");
        Path password = new Workspace(folder).file("password", PASSWORD);
        return Run.of(Stream.concat(Stream.of(command, POSTGRES, "--password-file", password), Stream.of(more))
                .toArray());
    }

    private static String answers(Object... source) {
        return Run.of(Stream.concat(Stream.of("suggest", "--model=ra"), Stream.of(source))
                        .toArray())
                .ok()
                .out();
    }

    @Test
    void aSqliteFileIsKnownByItsContent() throws SQLException {
        assertThat(answers(sqlite("what? #1.csv"))).isEqualTo(answers(csv())).contains("n0");
    }

    @Test
    void queriesGiveLinksAndNodes() throws SQLException {
        Path file = sqlite(
                "two.db", "create table people (id, name)", "insert into people values ('n0', 'Ann'), ('new', null)");
        Path nodes = new Workspace(folder).file("nodes.csv", "id,name", "n0,Ann", "new,");
        assertThat(Run.of("info", file).refusal()).contains("people", "--query");
        assertThat(answers(
                        "jdbc:sqlite:" + file,
                        "--query",
                        "select * from \"my \"\"links\"",
                        "--nodes-query",
                        "select * from people",
                        "--label-column=name"))
                .isEqualTo(answers(csv(), "--nodes", nodes, "--label-column=name"))
                .contains("Ann");
    }

    @Test
    void aQueryUpdatesAModel() throws SQLException {
        Path model = folder.resolve("m.ritz");
        Run.of("train", csv(), "--model=ra", "--out", model).ok();
        Path updated = folder.resolve("n.ritz");
        Run.of(
                        "update",
                        model,
                        "jdbc:sqlite:" + sqlite("a.db"),
                        "--query",
                        "select 'n0' source, 'fresh' target, 1 weight, '2021-01-01' time",
                        "--out",
                        updated)
                .ok();
        assertThat(Run.of("score", updated, new Workspace(folder).pairs("pairs.csv", "n0,fresh"))
                        .ok()
                        .column("known"))
                .containsExactly("true");
    }

    @Test
    void nothingIsWritten() throws SQLException, IOException {
        Path file = sqlite("a.db");
        byte[] before = Files.readAllBytes(file);
        assertThat(Run.of("info", file, "--query", "delete from \"my \"\"links\" returning *")
                        .refusal())
                .contains("readonly");
        assertThat(file).hasBinaryContent(before);
        assertThat(Run.of("info", "jdbc:sqlite:" + folder.resolve("none.db")).refusal())
                .contains("cannot be opened");
        assertThat(folder.resolve("none.db")).doesNotExist();
    }

    @Test
    void aSecondStatementIsNotDropped() throws SQLException {
        Path file = sqlite("a.db");
        assertThat(Run.of("info", file, "--query", "select 'a' source, 'b' target; select 'c', 'd'")
                        .refusal())
                .contains("one statement");
        Run.of("info", file, "--query", "select 'a' source, 'b' target, 'c; d' note; -- all; of it")
                .ok();
    }

    @Test
    void aQueryOfAFileIsRefused() {
        assertThat(Run.of("info", csv(), "--query", "select 1").refusal()).contains("a query needs");
        assertThat(Run.of("info", csv(), "--nodes-query", "select 1").refusal()).contains("a query needs");
        assertThat(Run.of("info", "jdbc:nosuch:x").refusal()).contains("no driver");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:nosuch://h/d?user=a&Password=s3cret",
                "jdbc:nosuch://a:s3cret@h/d",
                "--nodes=jdbc:nosuch:h;pwd=s3cret",
                "postgresql://a:s3cret@h/d"
            })
    void aPasswordInAnAddressIsNotRepeated(String argument) {
        Run run = Run.of("info", argument, "--debug");
        assertThat(run.refusal()).contains("--password-file");
        assertThat(run.err()).doesNotContain("s3cret");
    }

    @Test
    void postgresGivesTheModelThatItsCsvGives() throws IOException {
        Path model = folder.resolve("m.ritz");
        String query = "select source::char(9), target, weight::numeric(5, 2), time::timestamptz from (values "
                + values() + ") v (source, target, weight, time)";
        postgres("train", "--query", query, "--model=ra", "--out", model).ok();
        assertThat(Run.of("suggest", model).ok().out()).isEqualTo(answers(csv()));
        assertThat(times(Ritz.load(model).network())).isEqualTo(times(Networks.read(csv())));
        assertThat(Files.readString(model, StandardCharsets.ISO_8859_1)).doesNotContain(PASSWORD);
    }

    private static List<Double> times(Network network) {
        return Arrays.stream(network.graph().firstTimesInOrder().toArray())
                .boxed()
                .toList();
    }

    @Test
    void aLostConnectionIsNoSmallerGraph() {
        Path model = folder.resolve("m.ritz");
        String query =
                "select i source, i + 1 target from generate_series(1, 90000) i where i <> 70000 or pg_terminate_backend(pg_backend_pid())";
        assertThat(postgres("train", "--query", query, "--bad-rows=skip", "--model=ra", "--out", model)
                        .refusal())
                .contains("broke off after 60,000 rows");
        assertThat(model).doesNotExist();
    }

    @Test
    void postgresIsOnlyRead() {
        assertThat(postgres("info", "--query", "create table made (a int)").refusal())
                .contains("read-only");
    }

    @Test
    void aWrongPasswordIsNotRepeated() {
        assumeTrue(!POSTGRES.isEmpty(), "RITZ_POSTGRES names no server");
        Run run = Run.of(
                "info",
                POSTGRES,
                "--query",
                "select 1",
                "--password-file",
                new Workspace(folder).file("wrong", "s3cret"),
                "--debug");
        assertThat(run.err()).contains("authentication failed").doesNotContain("s3cret");
    }
}
