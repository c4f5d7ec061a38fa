package dev.ritz.cli;

import static dev.ritz.cli.Samples.counts;
import static dev.ritz.cli.Samples.info;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import dev.ritz.kernel.SparseMatrix;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Tables as people publish them give the graph that is meant, or a question whose options then give it. */
class TableSamplesTest {
    private static final Pattern OFFERED = Pattern.compile("`([^`]+)`");

    @TempDir
    Path folder;

    private static Object[] words(String options) {
        return options == null ? new Object[0] : options.split(" +");
    }

    private static Run run(String command, String sample, String options, Object... more) {
        return Run.of(Stream.of(new Object[] {command, Samples.file(sample)}, words(options), more)
                .flatMap(Arrays::stream)
                .toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            triples.txt             |                   | 12 / 26 | 1
            timefirst.dat           |                   | 9 / 20  | 1
            typefirst.txt           |                   | 12 / 28 | 1
            groupby_index.parquet   |                   | 6 / 5   | 2
            sides.inter             |                   | 18 / 30 | 2
            sides.inter             | --no-bipartite    | 10 /    | 1
            ui.csv                  |                   | 5 / 5   | 2
            pd_default_names.csv    |                   | 4 / 4   | 1
            pd_default_cols_idx.csv |                   | 34 / 78 | 1
            adj.parquet             |                   | 3 / 2   | 1
            adj_np.csv              |                   | 34 / 78 | 1
            edges_np.txt            |                   | 34 / 78 | 1
            float.csv               |                   | 4 / 4   | 1
            spark.parquet           |                   | 4 / 4   | 1
            colons.dat              | --bipartite       | 15 / 20 | 2
            jodie.csv               | --bipartite       | 5 / 4   | 2
            nodexl.csv              |                   | 4 / 4   | 1
            apoc_all.csv            |                   | 3 / 2   | 1
            spark_escape.csv        |                   | 4 / 3   | 1
            zero.csv                |                   | 4 / 3   | 1
            zero.csv                | --weight-column none | 4 / 6 | 1
            """)
    void isReadWithoutAQuestion(String sample, String options, String counts, int sides) {
        JsonNode info = info(sample, words(options));
        assertThat(counts(info)).startsWith(counts);
        assertThat(info.hasNonNull("sides") ? 2 : 1).isEqualTo(sides);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rowid.tab2.txt   | --source-column 4 --target-column 5             | 11 / 24
            ratings.data     | --bipartite                                     | 22 / 40
            label.txt        | --link-column 3                                 | 12 / 15
            adjeven.txt      | --adjacency-lists                               | 11 / 15
            adjragged.txt    | --adjacency-lists                               | 11 / 16
            missing.csv      | --bad-rows skip                                 | 10 / 20
            drug.csv         | --source-column drug --target-column target     | 5 / 4
            jobs.csv         | --source-column person --target-column company  | 4 / 3
            orders.csv       | --source-column customer --target-column product | 6 / 7
            corner.csv       | --matrix                                        | 9 / 8
            hdr.csv          | --header                                        | 3 / 2
            words.csv        | --no-header                                     | 9 / 6
            authors.csv      | --bad-rows keep                                 | 8 / 4
            """)
    void asksAndOffersTheOptionsThatGiveTheTrueGraph(String sample, String options, String counts) {
        String question = run("info", sample, null).refusal();
        assertThat(OFFERED.matcher(question).results().map(offer -> offer.group(1)))
                .as(question)
                .contains(options);
        assertThat(counts(info(sample, words(options)))).isEqualTo(counts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            error_cells.xlsx      | row 3: '#N/A' stands for a missing value
            formula_uncached.xlsx | row 2: a formula here was never calculated
            authors.csv           | lists several names, as in 'Ann A; Bob B; Cy C'
            thou.csv              | --decimal-mark comma
            ymd.csv               | --date-format yyyy-MM-dd
            """)
    void isRefusedWithTheCause(String sample, String cause) {
        assertThat(run("info", sample, null).refusal()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date_and_time.csv     |                          | 2024-01-05T18:00:00Z | 2024-04-05T06:00:00Z
            date_and_time.parquet |                          | 2024-01-05T18:00:00Z | 2024-04-05T06:00:00Z
            year2.csv             |                          | 1968-03-25T00:00:00Z | 1970-03-25T00:00:00Z
            ymd.csv               | --date-format yyyy-MM-dd | 2021-12-30T00:00:00Z | 2022-02-01T00:00:00Z
            dmy.csv               |                          | 2023-12-25T00:00:00Z | 2024-01-01T00:00:00Z
            hhmm.csv              |                          | 2023-12-25T23:30:00Z | 2024-01-01T09:15:00Z
            ts.edges              |                          | 2024-01-05T00:00:00Z | 2024-04-05T00:00:00Z
            gephi_ts.csv          |                          | 1970-01-01T00:33:21Z | 1970-01-01T00:33:22Z
            """)
    void eventsHaveTheirTrueOrder(String sample, String options, Instant first, Instant last) {
        JsonNode times = info(sample, words(options)).get("times");
        assertThat(times.get("min").asDouble()).isEqualTo((double) first.getEpochSecond());
        assertThat(times.get("max").asDouble()).isEqualTo((double) last.getEpochSecond());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            thou.csv    | --decimal-mark comma                                  | 3 | 800    | 1200
            pvalues.csv |                                                       | 3 | 1e-180 | 1e-5
            mirror.csv  |                                                       | 2 | 2      | 2
            neg.csv     |                                                       | 3 | 5      | 5
            rerate.csv  | --bipartite --weight-column rating --min-weight 4     | 2 | 4      | 5
            rerate.csv  | --weight-column rating --time-column none             | 4 | 2      | 5
            rerate.csv  | --weight-column rating                                | 4 | 1      | 5
            rerate.csv  | --weight-column rating --merge sum                    | 4 | 4      | 6
            """)
    void linksHaveTheirTrueWeights(String sample, String options, int links, double least, double most) {
        JsonNode info = info(sample, words(options));
        assertThat(info.get("links").asInt()).isEqualTo(links);
        assertThat(info.at("/weights/min").asDouble()).isEqualTo(least);
        assertThat(info.at("/weights/max").asDouble()).isEqualTo(most);
    }

    @Test
    void undatedLinksAreTheOldest() {
        Graph graph = Networks.read(Samples.file("part_time.csv")).graph();
        assertThat(Arrays.stream(graph.values().firstTimes().toArray()).sorted().toArray())
                .satisfies(times -> assertThat(times[0]).isLessThan(1000))
                .endsWith(1000, 1002, 1003);
    }

    @Test
    void aDeclaredDirectionHoldsUnlessItIsUndone() {
        assertThat(info("arcs.net").get("directed").asBoolean()).isTrue();
        assertThat(info("arcs.net", "--undirected").get("directed").asBoolean()).isFalse();
        assertThat(run("info", "arcs.net", "--directed --undirected").refusal()).contains("not both");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            % asym unweighted\\n1 2\\n2 3\\n                        | true
            '# Directed graph\\n1 2\\n2 3\\n'                       | true
            '# Directed graph\\n1 2\\n2 1\\n2 3\\n3 2\\n'           | false
            Source,Target,Type\\na,b,Directed\\nb,c,Undirected\\n   | true
            Source,Target,Type\\na,b,Undirected\\n                  | false
            """)
    void aTableMayDeclareItsDirection(String text, boolean directed) throws IOException {
        Path file = Files.writeString(folder.resolve("links.txt"), text.replace("\\n", "\n"));
        assertThat(info(file).get("directed").asBoolean()).isEqualTo(directed);
    }

    @Test
    void aUserIsOfferedItemsAndAnItemUsers() {
        assertThat(run("suggest", "ui.csv", "--model pa --for ann").ok().column("target"))
                .containsExactly("rye");
        assertThat(run("suggest", "ui.csv", "--model pa --for rye").ok().out())
                .contains("ann")
                .doesNotContain("tea");
    }

    @Test
    void aPairThatTheFileNamesIsNeverSuggested() {
        for (String options : List.of("--min-weight 0.5", "--seed 1")) {
            assertThat(run("suggest", "neg.csv", options + " --model pa --for ann")
                            .ok()
                            .column("target"))
                    .contains("gus")
                    .doesNotContain("dee", "bob");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Total,,9", "c,d,", "c,d,n/a", "stray", "c,d,1,2"})
    void oneBadRowIsRefusedOrSkippedAndCounted(String row) throws IOException {
        Path file = Files.writeString(folder.resolve("links.csv"), "source,target,weight\na,b,4\nb,c,5\n" + row + "\n");
        assertThat(Run.of("info", file).refusal()).contains("line 4", "`--bad-rows skip`");
        Run skipping =
                Run.of("info", file, "--bad-rows", "skip", "--format", "json").ok();
        assertThat(counts(skipping.json())).isEqualTo("3 / 2");
        assertThat(skipping.err()).contains("skipped 1 bad row");
    }

    @Test
    void oneLineSaysWhatWasRead() {
        assertThat(run("info", "rerate.csv", null).ok().err().lines())
                .singleElement()
                .asString()
                .endsWith(
                        "rerate.csv: 4 links between two sides, of 3 sources and 2 targets; ends 'user' and 'item', no weight,"
                                + " time 'timestamp'; unused 'rating'; merged 2 repeats by counting them as the weight.");
    }

    @Test
    void partsAreJoinedByTheNamesOfTheirColumns() throws IOException {
        Path first = Files.writeString(
                Files.createDirectories(folder.resolve("t/date=2024-01-05")).resolve("part-0.csv"),
                "user,item\n1,1\n1,2\n");
        Path second = Files.writeString(
                Files.createDirectories(folder.resolve("t/date=2024-01-06")).resolve("part-0.csv"), "item,user\n3,1\n");
        Files.writeString(folder.resolve("t/_SUCCESS"), "");
        JsonNode whole = info(folder.resolve("t"));
        assertThat(counts(whole)).isEqualTo("4 / 3");
        assertThat(whole.at("/times/max").asDouble() - whole.at("/times/min").asDouble())
                .isEqualTo(86_400);
        assertThat(counts(info(first, second))).isEqualTo("4 / 3");
        assertThat(Run.of("info", first, Samples.file("arcs.net")).refusal()).contains("arcs.net", "no table");
    }

    @Test
    void theNameThatNetworkXGivesAdjacencyListsNeedsNoOption() throws IOException {
        Path lists = Files.writeString(folder.resolve("g.adjlist"), "# GMT\n1 2 3\n2 4\n5\n");
        assertThat(counts(info(lists))).isEqualTo("5 / 3");
    }

    @Test
    void aNodeTableGoesToTheSideThatItsFirstColumnNames() {
        JsonNode info = info("um2.csv", "--bipartite", "--nodes", Samples.file("movies.csv"));
        assertThat(counts(info)).isEqualTo("5 / 4");
        assertThat(info.get("nodeColumns").findValuesAsString("side"))
                .isNotEmpty()
                .allMatch("target"::equalsIgnoreCase);
    }

    @Test
    void amountsWithUnitsAreNumbers() throws IOException {
        Path links = Files.writeString(folder.resolve("links.csv"), "source,target\n0,1\n1,2\n");
        JsonNode info = info(links, "--nodes", Samples.file("units.csv"));
        assertThat(info.get("features").asInt()).isEqualTo(3);
        assertThat(info.get("nodeColumns").findValuesAsString("became"))
                .filteredOn(became -> became.contains("number"))
                .hasSize(3);
    }

    @Test
    void gephisStatisticsInANodeTableAreNoFeatures() {
        assertThat(info("gephi_edges.csv", "--nodes", Samples.file("gephi_nodes.csv"))
                        .get("features")
                        .asInt())
                .isZero();
    }

    @Test
    void theTagsOfANodeAreMerged() throws IOException {
        Path links = Files.writeString(folder.resolve("links.csv"), "source,target\na,b\nb,c\n");
        Network network = Networks.read(links, ReadOptions.defaults().withNodes(Samples.file("tags_long.csv")));
        SparseMatrix features = Objects.requireNonNull(network.features());
        // Jazz and studio are each shared, and only a has both.
        assertThat(Stream.of("a", "b", "c")
                        .map(name -> network.names().find(Side.SOURCE, name))
                        .map(row -> features.end(row) - features.start(row)))
                .containsExactly(2, 1, 1);
    }
}
