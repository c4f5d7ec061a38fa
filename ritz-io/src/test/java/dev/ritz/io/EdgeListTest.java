package dev.ritz.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.graph.Negatives;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EdgeListTest {
    private static final ReadOptions DEFAULTS = ReadOptions.defaults();

    @TempDir
    Path folder;

    private Path file(String text) {
        return Read.write(folder.resolve("links.csv"), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "source,target,weight\na,b,1.5\nb,c,1200\n",
                "\ufeffSOURCE,Target ,Weight\r\na,b,1.5\r\nb,c,1200",
                "source,target,weight\ra,b,1.5\r\r,,\rb,c,1200\r",
                "sep=;\nfrom;to;weight\na;b;1,5\nb;c;1.200\n",
                "weight;destination;origin\n1\u00a0200,0;c;b\n1,5;b;a\n",
                "source, target, weight\n\"a\", \"b\", 1.5\n b , c ,\"1,200\"\n",
                "Links of 2024\n\nsource,target,weight\na,b,1.5\nb,c,1.2e3\n",
                "Exported,today,\nBy,someone,\n,,\nsource,target,weight,\na,b,1.5,\nb,c,1200,\n",
                "# it's a \"graph\nsource\ttarget\tweight\na\tb\t1.5\n# more, \"links\nb\tc\t1200\n#end\n",
                "# source target weight\na b 1.5\n% note\n  b \t c   1200\n",
                "#source,target,weight\na,b,1.5\nb,c,1200\n",
                ",u,v,weight\n0,a,b,1.5\n1,b,c,1200\n",
                "weight,who,whom\n1.5,a,b\n1200,b,c\n",
                "\"\",\"V1\",\"V2\",\"weight\"\n\"1\",\"a\",\"b\",1.5\n\"2\",\"b\",\"c\",1200\n",
                "\"x\" \"y\" \"weight\"\n\"1\" \"a\" \"b\" 1.5\n\"2\" \"b\" \"c\" 1200\n",
                "Source,Target,Type,Id,Label,timestamp,Weight\na,b,Undirected,0,,,1.5\nb,c,Undirected,1,,,1200\n",
                ":START_ID,role,:END_ID,weight:float\na,\"x, y\",b,1.5\nb,z,c,1200\n",
                "a b {'weight': 1.5, 'kind': 'x, y'}\nb c {'kind': 'z', 'weight': np.float64(1200.0)}\n",
                "% sym posweighted\n% 2 3 3\na b 1.5\nb\tc 1200\n",
                "source|target|weight\na|b|1.5\nsource|target|weight\nb|c|1200\n",
                "SUID,interaction,name,selected,weight\n81,pp,a (pp) b,false,1.5\n82,pp,b (pp) c,false,1200\n",
                ";a;b;c\na;0;1,5;0\nb;1,5;0;1200\nc;0;1200;0\n",
                "```csv\nsource,target,weight\na,b,1.5\nb,c,1200\n```\n",
            })
    void everyDialectGivesTheResultOfACleanFile(String text) {
        assertThat(Read.of(file(text)).links()).containsExactly("a-b 1.5", "b-c 1200");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pandas.csv",
                "pandas.xlsx",
                "sheets.xlsx",
                "snappy.parquet",
                "zstd.parquet",
                "gzip.parquet",
                "lz4.parquet",
                "none.parquet",
                "int96.parquet",
                "networkx.edgelist",
                "networkx.graphml",
                "networkx.gexf",
                "networkx.gml"
            })
    void readsWhatOtherProgramsWrote(String name) {
        assertThat(Read.of(Read.WRITTEN.resolve(name)).links())
                .containsExactly("007-7 1.5 @1709510400", "7-Zoë, Jr. 2 @1711324800", "Zoë, Jr.-東京 0.1 @1703980800");
    }

    @Test
    void parquetTypesBecomeNamesWeightsAndTimes() {
        Read read = Read.of(Read.WRITTEN.resolve("typed.parquet"));
        assertThat(read.links()).containsExactly("12345678-18446744073709551615 1.25 @86400");
        assertThat(read.network().negatives().count(Negatives.Kind.DISLIKE)).isOne();
        assertThat(read.notes()).anyMatch(note -> note.contains("nested 'tags'"));
        assertThat(Read.refusal(Read.WRITTEN.resolve("brotli.parquet"))).contains("BROTLI");
    }

    @Test
    void aSheetIsChosenByItsHeaderOrByName() {
        Path book = Read.WRITTEN.resolve("sheets.xlsx");
        assertThat(Read.of(book).notes()).anyMatch(note -> note.contains("the sheet 'Links'"));
        assertThat(Read.of(book, DEFAULTS.withSheet("read me")).links()).containsExactly("Exported by-someone");
        assertThat(Read.refusal(book, DEFAULTS.withSheet("x"))).contains("'Read me', 'Links'");
    }

    @Test
    void repeatsAreMergedAndLoopsDroppedWithNotes() {
        Read read = Read.of(file("source,target\na,b\nb,a\na,b\nc,c\n"));
        assertThat(read.links()).containsExactly("a-b 3");
        assertThat(read.nodes()).containsExactly("a", "b", "c");
        assertThat(String.join("", read.notes())).contains("2 repeats", "1 loop");
    }

    @Test
    void anAdjacencyMatrixIsReadByItsNames() {
        assertThat(Read.of(file(",c,a,b\na,0,0,1.5\nb,2,1.5,0\nc,0,0,2\n")).links())
                .containsExactly("a-b 1.5", "b-c 2");
        assertThat(Read.of(file(",tea,jam\nann,1,\nbob,2,3\ncy,0,0\n"), DEFAULTS.withBipartite(true))
                        .links())
                .containsExactly("ann>tea 1", "bob>jam 3", "bob>tea 2");
    }

    @Test
    void whatIsNearlyAMatrixIsNotTakenForAListOfLinks() {
        String rows = "a,0,1,0\nb,1,0,2\nc,0,2,0\n";
        assertThat(Read.refusal(file(",a,b,c\n" + rows + "Total,1,3,2\n"))).contains("line 5", "'Total'");
        assertThat(Read.refusal(file("id,A,B,C\n" + rows))).contains("line 2", "adjacency matrix");
        assertThat(Read.refusal(file(",x,y,z\n" + rows))).contains("--bipartite", "--source-column");
        assertThat(Read.refusal(file(",a,b,c\na,0,1,0\nb,1,0,2\n"))).contains("no row for 'c'");
        assertThat(Read.of(
                                file(",x,y,z\n" + rows),
                                DEFAULTS.withSourceColumn("y").withTargetColumn("z"))
                        .nodes())
                .containsExactly("0", "1", "2");
    }

    @Test
    void aPointThatMayPartThousandsIsAQuestion() {
        Path open = file("from,to,weight\na,b,999\nb,c,1.200\n");
        assertThat(Read.refusal(open)).contains("'1.200'", "--decimal-mark");
        assertThat(Read.of(open, DEFAULTS.withDecimalMark(',')).links()).contains("b-c 1200");
        assertThat(Read.of(open, DEFAULTS.withDecimalMark('.')).links()).contains("b-c 1.2");
        assertThat(Read.of(file("from,to,weight\na,b,1.200\nb,c,0.5\n")).links())
                .contains("a-b 1.2");
    }

    @Test
    void namesSurvive() {
        assertThat(Read.of(file("007,7\n1e3,1000\n")).nodes()).containsExactly("007", "1000", "1e3", "7");
        assertThat(Read.of(file("from,to\nZoe\u0308,NA\nZo\u00eb,\"a \"\"b\"\", \ud83d\ude00\"\n"))
                        .nodes())
                .containsExactly("NA", "Zo\u00eb", "a \"b\", \ud83d\ude00");
        assertThat(Read.of(file("New York,San Jose\nSan Jose,Los Angeles\n")).nodes())
                .hasSize(3);
    }

    @Test
    void namesThatNearlyMatchStayApartWithANote() {
        Read read = Read.of(file("from,to\nAnn Lee,Inc\nann\u00a0lee,Inc.\n"));
        assertThat(read.nodes()).hasSize(4);
        assertThat(read.notes()).anyMatch(note -> note.contains("2 pairs of names"));
    }

    @Test
    void aFirstRowOfWordsIsALinkAmongLinksThatStandAlone() {
        Read read = Read.of(file("ann bob\ncy dee\n"));
        assertThat(read.links()).containsExactly("ann-bob", "cy-dee");
        assertThat(read.notes()).singleElement().asString().contains("ends column 1 and column 2");
        assertThat(Read.of(file("ann bob\ncy dee\n"), DEFAULTS.withHeader(true)).links())
                .containsExactly("cy-dee");
        assertThat(Read.of(file("from,to\ncy,dee\n"), DEFAULTS.withHeader(false))
                        .links())
                .hasSize(2);
    }

    @Test
    void columnWordsAreAHeaderUnlessTheRowsUseThem() {
        assertThat(Read.of(file("gene1,gene2\nTP53,MDM2\n")).links()).containsExactly("MDM2-TP53");
        assertThat(Read.of(file("gene1,gene2\ngene3,gene4\n")).links()).hasSize(2);
        assertThat(Read.of(file("user,movie\nann,Up\n")).links()).containsExactly("ann>Up");
        assertThat(Read.of(file("a,b\n1,2\n")).links()).containsExactly("1-2");
    }

    @Test
    void hashtagsAreNamesAndCommentedLinksAreNot() {
        assertThat(Read.of(file("#java,#jvm\n#jvm,kotlin\n# a, comment\n")).links())
                .containsExactly("#java-#jvm", "#jvm-kotlin");
        assertThat(Read.of(file("from,to\n##,a\n\"# b\",c\n")).links()).containsExactly("# b-c", "##-a");
        assertThat(Read.of(file("from,to\na,b\n# c,d\n")).notes()).anyMatch(note -> note.contains("1 comment line"));
        assertThat(Read.of(file("1 2\n#2 3\n3 4\n")).links()).containsExactly("1-2", "3-4");
    }

    @Test
    void optionsChooseColumnsByNameOrNumber() {
        Path file = file("n,year,who,whom\n2,2001,a,b\n3,2000,b,a\n");
        ReadOptions ends = DEFAULTS.withSourceColumn("WHO").withTargetColumn("4");
        assertThat(Read.of(file, ends.withWeightColumn("n").withTimeColumn("year"))
                        .links())
                .containsExactly("a-b 5 @2000");
        assertThat(Read.of(file, ends.withDirected(true)).links()).containsExactly("a>b @2001", "b>a @2000");
        assertThat(Read.of(file, ends).notes()).anyMatch(note -> note.contains("unused 'n'"));
        assertThat(Read.refusal(file, ends.withWeightColumn("count")))
                .contains("'count'", "'n', 'year', 'who', 'whom'");
        assertThat(Read.of(file("from,to,weight\na,b,heavy\n"), DEFAULTS.withWeightColumn("none"))
                        .links())
                .containsExactly("a-b");
    }

    @Test
    void minWeightAppliesAfterMerging() {
        Path file = file("source,target,weight\na,b,0.1\na,b,0.7\nb,c,0.5\n");
        assertThat(Read.of(file, DEFAULTS.withMinWeight(0.8)).links()).containsExactly("a-b 0.8");
        assertThat(Read.refusal(file, DEFAULTS.withMinWeight(9.0))).contains("--min-weight");
        assertThat(Read.refusal(file("from,to,score\na,b,900\n"), DEFAULTS.withMinWeight(700.0)))
                .contains("--weight-column", "'score'");
    }

    @Test
    void twoSidesKeepTheirOwnNames() {
        Read read = Read.of(file("user,item\n1,1\n1,2\n2,1\n"), DEFAULTS.withBipartite(true));
        assertThat(read.links()).containsExactly("1>1", "1>2", "2>1");
        assertThat(read.nodes()).hasSize(4);
        assertThat(Read.of(file(":START_ID(User),:END_ID(Film)\n1,1\n")).links())
                .containsExactly("1>1");
    }

    @Test
    void endsThatStayApartAroundManyCyclesAreTwoSides() {
        String complete = IntStream.range(0, 16)
                .mapToObj(i -> "u" + i / 4 + ",i" + i % 4 + "\n")
                .collect(Collectors.joining());
        assertThat(isTwoSided("from,to\n" + complete)).isTrue();
        assertThat(isTwoSided("from,to\n" + complete + "i0,i1\n")).isFalse();
        assertThat(isTwoSided("from,to\na,x\na,y\nb,x\nb,y\n")).isFalse();
        assertThat(isTwoSided("from,to\n" + "a,x\na,y\nb,z\n".repeat(9))).isFalse();
        assertThat(Read.of(file("from,to\n" + complete), DEFAULTS.withBipartite(false))
                        .network()
                        .graph()
                        .twoSided())
                .isFalse();
    }

    private boolean isTwoSided(String text) {
        return Read.of(file(text)).network().graph().twoSided();
    }

    @Test
    void twoKindsOfColumnAreTwoSidesThoughTheirNumbersOverlap() {
        String triangle = "1,2\n2,3\n1,3\n";
        assertThat(List.of("userId,movieId", "User-ID,ISBN", "customer_id,product_id", "ITEM,USER"))
                .allMatch(header -> isTwoSided(header + "\n" + triangle));
        assertThat(List.of("user_id,friend_id", "user1,user2", "src,dst"))
                .noneMatch(header -> isTwoSided(header + "\n" + triangle));
    }

    @Test
    void noneIsNotLookedForInTheHeader() {
        Read read = Read.of(file("Exported,by,Ann\nfrom,to,weight\na,b,heavy\n"), DEFAULTS.withWeightColumn("none"));
        assertThat(read.links()).containsExactly("a-b");
    }

    @Test
    void anyRowMaySettleTheOrderOfDayAndMonth() {
        String open = "from,to,date\n" + "a,b,02/01/1970\n".repeat(2000);
        assertThat(Read.of(file(open + "b,c,13/01/1970\n")).links()).contains("a-b 2000 @86400");
        assertThat(Read.of(file(open + "b,c,01/13/1970\n")).links()).contains("a-b 2000 @2678400");
        assertThat(Read.refusal(file(open))).contains("line 2", "'02/01/1970'", "--date-format");
        assertThat(Read.of(file(open), DEFAULTS.withDateFormat("dd/MM/yyyy")).links())
                .contains("a-b 2000 @86400");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("", "links.csv: there are no links"),
                Arguments.of("source,target\n", "there are no links"),
                Arguments.of("a,a\n", "there are no links"),
                Arguments.of("ann\nbob\n", "--delimiter"),
                Arguments.of("source,target\na,b\nc\n", "line 3: the row has 1 field"),
                Arguments.of("a\nb,c\nd,e\n", "line 1: the row has 1 field"),
                Arguments.of("a b\nc d\nNew York e\n", "line 3: the row has 3 fields"),
                Arguments.of("source,target\na,b\nSmith, J,c\n", "line 3: the row has 3 fields"),
                Arguments.of("source,target\na,b\nc,\n", "line 3: a link needs two names"),
                Arguments.of("# x\nsource,target\na,b\n\n\"c,d\ne,f\n", "line 5: a quote"),
                Arguments.of("source,target,weight\na,b,1\nb,c,2d\n", "line 3: the weight '2d' is not a number"),
                Arguments.of("source,target,weight\na,b,NaN\n", "line 2: the weight 'NaN'"),
                Arguments.of("source,target,weight\na,b,1e39\n", "line 2: the weight '1e39' is too large"),
                Arguments.of(
                        "source,target,weight\na,b,\"1,234\"\n", "line 2: the weight '1,234' may have a decimal comma"),
                Arguments.of("source,target,time\na,b,soon\n", "line 2: the time 'soon'"),
                Arguments.of("source,target,date\na,b,2024-02-30\n", "line 2: the time '2024-02-30'"),
                Arguments.of("target,weight\na,1\n", "--source-column"),
                Arguments.of("a,b\nc,\0d\n", "line 2: it holds a zero byte"),
                Arguments.of("{\"nodes\": [], \"adjacency\": []}", "JSON"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsNamedWithItsLine(String text, String sentence) {
        assertThat(Read.refusal(file(text)))
                .startsWith(folder.resolve("links.csv").toString())
                .contains(sentence);
    }

    @Test
    void encodingsComeFromTheMarkOrTheOption() {
        Charset windows = Charset.forName("windows-1252");
        Path file = Read.write(folder.resolve("a.csv"), "from,to\r\na,b\r\nZoë,b\r\n".getBytes(windows));
        assertThat(Read.refusal(file)).contains("line 3", "--encoding");
        assertThat(Read.of(file, DEFAULTS.withEncoding(windows)).nodes()).contains("Zoë");
        Read.write(file, "\ufefffrom\tto\nZoë\tb\n".getBytes(StandardCharsets.UTF_16LE));
        assertThat(Read.of(file).links()).containsExactly("Zoë-b");
    }

    @Test
    void gzipIsKnownByItsContentAndMustBeWhole() throws IOException {
        byte[] packed = gzip(
                IntStream.range(0, 500).mapToObj(i -> i + "," + (i + 1) + "\n").collect(Collectors.joining()));
        assertThat(Read.of(Read.write(folder.resolve("links"), packed)).links()).hasSize(500);
        assertThat(Read.refusal(Read.write(folder.resolve("cut.gz"), Arrays.copyOf(packed, packed.length / 2))))
                .contains("cut short");
    }

    @Test
    void aDashIsStandardInput() throws IOException {
        InputStream before = System.in;
        try {
            System.setIn(new ByteArrayInputStream(gzip("1 2\n")));
            assertThat(Read.of(Path.of("-")).links()).containsExactly("1-2");
        } finally {
            System.setIn(before);
        }
    }

    @Test
    void aMissingFileOrAFolderIsNamed() {
        assertThat(List.of(Read.refusal(folder.resolve("none.csv")), Read.refusal(folder)))
                .satisfiesExactly(
                        missing -> assertThat(missing).contains("none.csv", "no such file"),
                        other -> assertThat(other).contains("this folder"));
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }
}
