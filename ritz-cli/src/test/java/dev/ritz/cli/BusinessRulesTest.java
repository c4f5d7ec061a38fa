package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.NodeVectors;
import dev.ritz.web.server.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BusinessRulesTest {
    @TempDir
    Path folder;

    private Path ratings;
    private Path films;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** Users and films share their numbers. User u has rated the films from u to u + 4, and the last of them badly. */
    @BeforeEach
    void write() throws IOException {
        ratings = file(
                "ratings.csv",
                IntStream.range(0, 150)
                        .mapToObj(i -> i / 5 + "," + (i / 5 + i % 5) % 30 + "," + (i % 5 == 4 ? 1 : 4) + "\n")
                        .collect(Collectors.joining("", "user,film,rating\n", "")));
        films = file(
                "films.csv",
                IntStream.range(0, 30)
                        .mapToObj(i -> i + ";" + i + ",5;secret" + i + "\n")
                        .collect(Collectors.joining("", "film;Price;owner\n", "")));
    }

    private Run ask(String command, Object... options) {
        return Run.of(
                Stream.concat(Stream.of(command, ratings, "--model=ra", "--weight-column=rating"), Stream.of(options))
                        .toArray());
    }

    private List<String> targets(Object... options) {
        return ask(
                        "suggest",
                        Stream.concat(Stream.of("--for=0", "--top=4"), Stream.of(options))
                                .toArray())
                .ok()
                .column("target");
    }

    @Test
    void filtersApplyBeforeTheCut() throws IOException {
        List<String> all = ask("suggest", "--for=0", "--top=30").ok().column("target");
        assertThat(targets("--target-nodes", films, "--where=price>10", "--where=price<20"))
                .isEqualTo(all.stream()
                        .filter(film -> film.matches("1\\d"))
                        .limit(4)
                        .toList());
        assertThat(targets("--exclude", file("blocked.txt", all.get(0) + "\n" + all.get(2) + "\n")))
                .containsExactly(all.get(1), all.get(3), all.get(4), all.get(5));
        assertThat(targets("--exclude", file("pairs.csv", "user,film\n0," + all.get(0) + "\n")))
                .isEqualTo(all.subList(1, 5));
    }

    @Test
    void aBlockedNameMayHaveSpacesAndCommas() throws IOException {
        Path cities = file("cities.tsv", "source\ttarget\nA\tB\nB\tNew York\nB\tParis, Texas\nB\tRome\n");
        assertThat(Run.of("suggest", cities, "--for=A", "--exclude", file("not.txt", "New York\nParis, Texas\n"))
                        .ok()
                        .column("target"))
                .containsExactly("Rome");
    }

    @Test
    void aModelKeepsOnlyTheNamedColumns() throws IOException {
        Path model = folder.resolve("model.ritz");
        ask("train", "--target-nodes", films, "--keep-column=price", "--out", model)
                .ok();
        assertThat(Run.of("suggest", model, "--for=0", "--where=Price=12.5")
                        .ok()
                        .column("target"))
                .containsExactly("12");
        assertThat(Run.of("suggest", model, "--where=owner=secret3").refusal()).contains("--keep-column owner");
        assertThat(Run.of("suggest", model, "--graph", ratings, "--for=0", "--where=price=12.5")
                        .ok()
                        .column("target"))
                .containsExactly("12");
        try (Server server = Http.serve(model)) {
            Http http = new Http(server.uri());
            assertThat(http.post(
                                    "v1/suggest",
                                    "{'node': ['nobody', '0'], 'unknown': 'skip', 'where': 'price>28', 'block': ['29'], 'format': 'csv'}")
                            .ok()
                            .lines())
                    .satisfiesExactly(
                            header -> assertThat(header).startsWith("source"),
                            row -> assertThat(row).startsWith("0,28,1,"));
            assertThat(http.post("v1/score", "{'pairs': [['0', 'none'], ['0', '1']], 'unknown': 'skip'}")
                            .json()
                            .valueStream()
                            .map(row -> row.get("score").isNull()))
                    .containsExactly(true, false);
            assertThat(http.get("v1/vectors?node=3&side=target").json().get(0).size())
                    .isEqualTo(2 + NodeVectors.USUAL_DIMENSIONS);
        }
    }

    @Test
    void droppedNodesStayOutOfLaterGraphs() throws IOException {
        assertThat(ask("suggest", "--drop-nodes", file("both.txt", "5\n")).refusal())
                .contains("each side has a node named '5'");
        Path model = folder.resolve("model.ritz");
        ask("train", "--drop-nodes", file("film.txt", "film\n5\n"), "--out", model)
                .ok();
        Run later = Run.of("suggest", model, "--graph", ratings, "--top=30").ok();
        assertThat(later.column("target")).contains("6").doesNotContain("5");
        assertThat(later.column("source")).contains("5");
    }

    @Test
    void aDislikedFilmIsNoSupport() {
        Run run = ask("suggest", "--dislike-below=3", "--for=0", "--top=30").ok();
        assertThat(run.err()).contains("took 30 pairs of weight below 3 for dislikes");
        assertThat(run.column("target")).hasSize(25).doesNotContain("4");
        assertThat(run.column("why")).noneMatch(why -> why.endsWith("through 4"));
        assertThat(ask("suggest", "--for=0", "--top=30").ok().column("why")).anyMatch(why -> why.endsWith("through 4"));
    }

    @Test
    void aRowWithZeroIsNeverSuggested() throws IOException {
        Path tested = file("tested.csv", "source,target,Binds\na,b,1\nb,c,yes\nb,d,1\na,c,0\n");
        assertThat(Run.of("suggest", tested, "--link-column=binds", "--for=a")
                        .ok()
                        .column("target"))
                .containsExactly("d");
        assertThat(Run.of("suggest", tested).refusal()).contains("--link-column Binds");
        assertThat(Run.of("info", file("odd.csv", "source,target,ok\na,b,1\nb,c,2\n"), "--link-column=ok")
                        .refusal())
                .contains("line 3", "write 1 or 0");
    }

    @Test
    void scoreCarriesColumnsAndConfidence() throws IOException {
        Run run = ask(
                        "score",
                        file("asked.csv", "score,user,film,note\n7,0,5,\"a, b\"\n8,0,1,=1+1\n"),
                        "--carry-columns",
                        "--confidence")
                .ok();
        assertThat(run.out()).startsWith("source,target,score,known,confidence,pairs_score,note\n");
        assertThat(run.column("note")).containsExactly("a, b", "'=1+1");
        assertThat(run.column("confidence"))
                .containsExactly(
                        ask("suggest", "--for=0", "--among", file("one.txt", "5\n"))
                                .ok()
                                .column("confidence")
                                .get(0),
                        "");
    }

    @Test
    void anArrayOfVectorsHasTheRowsOfTheTable() {
        Run table = ask("vectors", "--dim=3").ok();
        Path array = folder.resolve("vectors.npy");
        ask("vectors", "--dim=3", "--out", array).ok();
        assertThat(table.column("role")).hasSize(60).containsOnly("source", "target");
        assertThat(folder.resolve("vectors.npy.csv"))
                .content()
                .isEqualTo(table.out().replaceAll("(,[^,\n]*){3}\n", "\n"));
        assertThat(array).binaryContent().hasSize(128 + 60 * 3 * Float.BYTES);
    }

    @Test
    void evaluateRanksAmongTheCatalogueAndSaysHowMuchIsCovered() {
        Run run = ask(
                        "evaluate",
                        "--protocol=ranking",
                        "--target-nodes",
                        films,
                        "--where=price<15",
                        "--top=1,30",
                        "--seeds=1")
                .ok();
        assertThat(Double.parseDouble(run.column("coverage@30").get(0))).isEqualTo(100);
        assertThat(Double.parseDouble(run.column("coverage@1").get(0))).isLessThan(100);
        assertThat(ask("evaluate", "--target-nodes", films, "--where=price<15").refusal())
                .contains("--protocol ranking");
    }

    @Test
    void anAuditHasAReport() {
        Path report = folder.resolve("audit.html");
        Run run = ask("audit", "--top=3", "--wrong=0.02", "--report", report).ok();
        assertThat(run.out().lines()).hasSize(4).first().isEqualTo("source,target,rank,confidence,why");
        assertThat(run.err()).contains("if 2% of the links are");
        assertThat(report).content().contains("\"audit\":true");
    }
}
