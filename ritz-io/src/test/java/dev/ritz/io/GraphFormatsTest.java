package dev.ritz.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.graph.Graph;
import dev.ritz.io.array.Npy;
import dev.ritz.io.array.NumericArray;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraphFormatsTest {
    private static final ReadOptions DIRECTED = ReadOptions.defaults().withDirected(true);
    private static final String MTX = "%%MatrixMarket matrix ";

    @TempDir
    Path folder;

    private Path file(String text) {
        return Read.write(folder.resolve("graph"), text);
    }

    @Test
    void labelsNameNodesOnlyWhereTheyAreUnique() {
        String gml =
                "graph [ node [ id 1 label \"a\" ] node [ id 2 label \"b\" ] node [ id 3 label \"?\" ] edge [ source 1 target 2 ] ]";
        assertThat(Read.of(file(gml.replace("?", "c"))).nodes()).containsExactly("a", "b", "c");
        Read repeated =
                Read.of(file(gml.replace("?", "a")), ReadOptions.defaults().withLabelColumn("label"));
        assertThat(repeated.nodes()).containsExactly("1", "2", "3");
        assertThat(repeated.network().labels()).containsExactlyInAnyOrder("a", "a", "b");
    }

    @Test
    void declaredDirectionHoldsUnlessItIsUndone() {
        Path pajek = file("*Vertices 4\n*Arcs\n2 1 5\n*Edges\n2 3 c Red\n*Arcslist\n3 1\n");
        assertThat(Read.of(pajek, ReadOptions.defaults().withDirected(false)).links())
                .containsExactly("1-2 5", "1-3 1", "2-3 1");
        assertThat(Read.of(pajek).links()).containsExactly("2>1 5", "2>3 1", "3>1 1", "3>2 1");
        assertThat(Read.of(pajek).nodes()).hasSize(4);
        assertThat(Read.refusal(Read.WRITTEN.resolve("networkx.graphml"), DIRECTED))
                .contains("undirected");
    }

    @Test
    void declaredSidesNeedNone() {
        assertThat(Read.of(Read.WRITTEN.resolve("two-sided.graphml")).links())
                .containsExactly("0>2", "0>3", "0>4", "1>2", "1>3", "1>4");
        assertThat(Read.of(file("*vertices 4 2\n1 a\n2 b\n3 a\n4 \"c d\"\n*matrix\n1 0\n2 3\n"))
                        .links())
                .containsExactly("a>a 1", "b>a 2", "b>c d 3");
        assertThat(Read.of(file(MTX + "coordinate pattern general\n2 3 2\n1 1\n2 1\n"))
                        .nodes())
                .containsExactly("1", "1", "2", "2", "3");
    }

    @Test
    void layoutAndCommunitiesAreNotFeatures() {
        Read read = Read.of(file("""
                <graphml><key id="a" for="node" attr.name="age"><default>10</default></key>
                <key id="x" for="node" attr.name="x"/><key id="m" for="node" attr.name="Modularity Class"/>
                <key id="y" for="node" yfiles.type="nodegraphics"/><graph>
                <edge source="n0" target="n1"/>
                <node id="n0"><data key="x">1</data><data key="m">1</data><data key="y"><y:S><y:NodeLabel>A &amp; B</y:NodeLabel></y:S></data></node>
                <node id="n1"><data key="x">2</data><data key="m">0</data><data key="a">30</data><data key="y"><y:NodeLabel>C</y:NodeLabel></data></node>
                </graph></graphml>"""));
        assertThat(read.features("A & B")).containsExactly(-1);
        assertThat(read.became("Modularity Class")).contains("links");
        assertThat(read.became("x")).contains("drawing");
    }

    @Test
    void gexfGivesWeightsAndTimes() {
        assertThat(Read.of(file("""
                <gexf><graph><nodes><node id="a"/><node id="b"/><node id="c"/></nodes><edges>
                <edge source="a" target="b" weight="2" start="1970-01-02"/>
                <edge source="b" target="c"><spells><spell start="1970-01-03"/><spell start="1980-01-01"/></spells></edge>
                </edges></graph></gexf>""")).links()).containsExactly("a-b 2 @86400", "b-c 1 @172800");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            timestamp='5'>                                                                          | a-b @5
            timestamps='&lt;[10, 9]&gt;'>                                                           | a-b @9
            intervals='&lt;[1970-01-03, 1970-01-04]; [1970-01-02, 1970-01-02]&gt;'>                 | a-b @86400
            intervals='&lt;[2.0, Infinity]&gt;'>                                                    | a-b @2
            intervals='&lt;[-Infinity, 2.0]&gt;'>                                                   | a-b
            ><spells><spell timestamp='10'/><spell timestamp='9'/></spells>                         | a-b @9
            ><spells><spell end='3'/><spell start='9'/></spells>                                    | a-b
            ><attvalues><attvalue for='weight' value='2' timestamp='7'/></attvalues>                | a-b 2 @7
            """)
    void aGexfLinkStartsAtItsEarliestTime(String spelling, String link) {
        assertThat(Read.of(file(
                                "<gexf><graph><nodes><node id='a'/><node id='b'/></nodes><edges><edge source='a' target='b' "
                                        + spelling + "</edge></edges></graph></gexf>"))
                        .links())
                .containsExactly(link);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Timestamp('1970-01-02 00:00:00')                                                                         | 86400
            Timestamp('1970-01-02 01:00:00+0100', tz='Europe/Paris')                                                 | 86400
            np.datetime64('1970-01-02T00:00:01')                                                                     | 86401
            datetime.date(1970, 1, 2)                                                                                | 86400
            datetime.datetime(1970, 1, 2, 0, 1)                                                                      | 86460
            datetime.datetime(1970, 1, 2, 0, 0, 1, 500000, tzinfo=datetime.timezone.utc)                             | 86401.5
            datetime.datetime(1970, 1, 2, 1, 0, tzinfo=zoneinfo.ZoneInfo(key='Europe/Paris'))                        | 86400
            datetime.datetime(1970, 1, 1, 0, 0, tzinfo=datetime.timezone(datetime.timedelta(days=-1, seconds=82800))) | 3600
            np.int64(7)                                                                                              | 7
            """)
    void networkXsDictsHoldPythonsValues(String time, String seconds) {
        assertThat(Read.of(file("a b {'weight': Decimal('2.5'), 'time': " + time
                                + ", 'more': {'weight': 9, 'a': \"it's, }\"}}\n"))
                        .links())
                .containsExactly("a-b 2.5 @" + seconds);
    }

    @Test
    void aDefaultStandsInForAValue() {
        String graph = """
                <graphml><key id='w' for='edge' attr.name='weight'><default>2</default></key>
                <key id='c' for='edge' attr.name='cost'><default>3</default></key>
                <key id='k' for='node' attr.name='kind'><default>x</default></key>
                <graph><node id='a'/><node id='b'/><node id='c'/><edge source='a' target='b'/>
                <edge source='b' target='c'><data key='w'>5</data></edge></graph></graphml>""";
        assertThat(Read.of(file(graph)).links()).containsExactly("a-b 2", "b-c 5");
        assertThat(Read.of(file(graph)).became("kind")).contains("same for all");
        assertThat(Read.of(file(graph), ReadOptions.defaults().withWeightColumn("cost"))
                        .links())
                .containsExactly("a-b 3", "b-c 3");
    }

    @Test
    void aGroupIsANodeOnlyIfALinkTouchesIt() {
        assertThat(Read.of(file("""
                graph [ node [ id 1 label "&Aring;&apos;&no;" ] node [ id 2 label "linked" isGroup 1 ]
                node [ id 3 label "box" isGroup 1 ] edge [ source 1 target 2 ] ]""")).nodes()).containsExactly("linked", "Å'&no;");
    }

    @Test
    void gexfIsUndirectedUnlessItSays() {
        assertThat(Read.refusal(
                        file("<gexf><graph><nodes><node id='a'/><node id='b'/></nodes><edges>"
                                + "<edge source='a' target='b'/></edges></graph></gexf>"),
                        DIRECTED))
                .contains("undirected");
    }

    @ParameterizedTest
    @ValueSource(strings = {"*Vertices 2\n*Matrix\n0 3\n3 0\n", MTX + "coordinate real general\n2 2 2\n1 2 3\n2 1 3\n"})
    void aSymmetricMatrixDeclaresNoDirection(String matrix) {
        assertThat(Read.of(file(matrix)).links()).containsExactly("1-2 3");
        assertThat(Read.of(file(matrix), DIRECTED).links()).containsExactly("1>2 3", "2>1 3");
    }

    @Test
    void aLineOfSizesIsNoLink() {
        assertThat(Read.of(file("% no banner\n4 4 2\n2 1\n3 2\n")).links()).containsExactly("1-2", "2-3");
        assertThat(Read.of(file("4 4 2\n2 1 0.5\n3 2 2\n")).nodes()).hasSize(4);
        assertThat(Read.of(Read.write(folder.resolve("a.mtx"), "2 3 2\n1 1 5\n2 3 1\n"))
                        .links())
                .containsExactly("1>1 5", "2>3 1");
        assertThat(Read.of(file("%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1\n"))
                        .links())
                .containsExactly("1-2");
        assertThat(Read.refusal(file("4 4 3\n2 1\n3 2\n"))).contains("cut short");
        assertThat(Read.of(Read.write(folder.resolve("b.mtx"), "1 2\n2 3\n")).links())
                .containsExactly("1-2", "2-3");
    }

    @Test
    void triplesLinkSubjectToObject() {
        Read read = Read.of(file("""
                # people
                <a:ann> <a:name> "Ann \\"A\\" <a:x> ."@en .
                <a:ann> <a:knows> _:b.1.
                _:b.1 <a:knows> <a:zo\\u00EB> <a:graph> . # a quad
                <a:cy> <a:age> "3"^^<a:int> .
                """), DIRECTED);
        assertThat(read.links()).containsExactly("_:b.1>a:zoë", "a:ann>_:b.1");
        assertThat(read.nodes()).hasSize(4);
    }

    static Stream<Arguments> unreadFormats() {
        return Stream.of(
                Arguments.of(":Fa@x^\n", "sparse6"),
                Arguments.of("&DI?AO?\n", "digraph6"),
                Arguments.of("# a\nb\nc\n# b\nc\n", "LGL"),
                Arguments.of("# 0\n1 5\n2 3\n# 1\n2 1\n", "LGL"),
                Arguments.of("DL\nN=2\nFORMAT = FULLMATRIX\nDATA:\n0 1\n1 0\n", "UCINET"),
                Arguments.of("*Node data\nID\na\n", "VNA"),
                Arguments.of("// made by hand\ndigraph G {\na -> b\n}\n", "DOT"),
                Arguments.of("nodedef>name VARCHAR,label VARCHAR\na,b\n", "GDF"),
                Arguments.of("c a graph\np edge 2 1\ne 1 2\n", "DIMACS"),
                Arguments.of("1 ann\n2 bob\n#\n1 2\n", "TGF"),
                Arguments.of("<?xml version='1.0'?>\n<rdf:RDF xmlns:rdf='r'/>", "RDF/XML"));
    }

    @ParameterizedTest
    @MethodSource("unreadFormats")
    void anotherFormatIsRefusedByItsName(String text, String format) {
        assertThat(Read.refusal(file(text))).contains(format, "not read");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# train\n1 2\n# test\n2 3\n",
                "dl n\nn graph\n",
                "graph a {}\na b {}\n",
                "[[a]] [[b]]\n[[b]] [[c]]\n"
            })
    void aListOfLinksIsNotTakenForOne(String text) {
        assertThat(Read.of(file(text), ReadOptions.defaults().withHeader(false)).links())
                .hasSize(2);
    }

    @Test
    void pajekAndSifAsOtherProgramsWriteThem() {
        assertThat(Read.of(Read.WRITTEN.resolve("networkx.net")).links())
                .containsExactly("007-7 1.5", "7-Zoë, Jr. 2", "Zoë, Jr.-東京 0.1");
        Read sif = Read.of(Read.write(folder.resolve("a.sif"), "a b\tpp\tc\td\nalone\n"));
        assertThat(sif.links()).containsExactly("a b-c", "a b-d");
        assertThat(sif.nodes()).contains("alone");
    }

    @Test
    void sifKeepsHashtagsAndSkipsComments() {
        String text = "#source interaction target\n# a pp note\na pp b\n#java pp b\n#b pp c\n";
        assertThat(Read.of(Read.write(folder.resolve("a.sif"), text)).links())
                .containsExactlyInAnyOrder("a-b", "#java-b");
    }

    @Test
    void graph6FollowsItsSpecification() {
        // The example in McKay's description of the format.
        assertThat(Read.of(file("DQc\n")).links()).containsExactly("0-2", "0-4", "1-3", "3-4");
        Graph ring =
                GraphCollections.readGraph6(Read.WRITTEN.resolve("ring.g6")).get(0);
        assertThat(ring.linkCount()).isEqualTo(70);
        assertThat(IntStream.range(0, 70)).allMatch(node -> ring.hasLink(node, (node + 1) % 70));
        List<GraphCollections.Member> graphs = GraphCollections.read(file("DQc\nA?\n"), ReadOptions.defaults());
        assertThat(graphs)
                .extracting(
                        graph -> graph.name() + ":" + graph.network().graph().linkCount())
                .containsExactly("1:4", "2:0");
    }

    @Test
    void matricesFillTheOtherTriangleInDoublePrecision() {
        var symmetric =
                Matrices.read(file(MTX + "coordinate real symmetric\n% x\n2 2 2\n1 1 0.1234567890123\n2 1 -2\n"));
        assertThat(symmetric.values()).containsExactly(0.1234567890123, -2, -2);
        assertThat(Matrices.read(file(MTX + "array real skew-symmetric\n3 3\n1\n2\n3\n"))
                        .toSparse()
                        .toDense()
                        .values())
                .containsExactly(0, -1, -2, 1, 0, -3, 2, 3, 0);
        assertThatThrownBy(() -> Matrices.read(file(MTX + "coordinate real symmetric\n2 2 2\n2 1 1\n1 2 1\n")))
                .hasMessageContaining("line 4");
    }

    @Test
    void npyHoldsAnyNumberOfDimensionsButNoObjects() {
        NumericArray cube = Npy.read(Read.WRITTEN.resolve("cube.npy"));
        assertThat(cube.shape()).containsExactly(2, 6, 2);
        assertThat(IntStream.range(0, 24)).allMatch(index -> cube.getIndex(index, 24) == index);
        assertThatThrownBy(() -> cube.getIndex(23, 23)).hasMessageContaining("is 23, not a whole number below 23");
        assertThatThrownBy(() -> Npy.read(Read.WRITTEN.resolve("objects.npy"))).hasMessageContaining("real numbers");
    }

    @Test
    void xmlNeverResolvesAnEntity() {
        Path secret = Read.write(folder.resolve("secret"), "hidden");
        String body =
                "<graphml><graph><node id='a'><data key='label'>&e;</data></node><node id='b'/><edge source='a' target='b'/></graph></graphml>";
        assertThat(Read.refusal(file("<!DOCTYPE graphml [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>" + body)))
                .contains("DOCTYPE")
                .doesNotContain("hidden");
        assertThat(Read.refusal(file(body))).contains("malformed");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("<graphml><graph>\n<node id='a'/>\n<edge source='a' ta", "line 3: the XML is cut short"),
                Arguments.of(
                        "<graphml><graph><node id='a'/>\n<edge source='a' target='b'/></graph></graphml>",
                        "line 2: the link names the node 'b'"),
                Arguments.of(
                        "<gexf><graph><nodes><node id='a'/>\n<node id='a'/></nodes></graph></gexf>",
                        "line 2: the node 'a' was already"),
                Arguments.of("<graphml><graph/><graph/></graphml>", "second graph"),
                Arguments.of("<?xml version='1.0'?><html/>", "'html'"),
                Arguments.of("graph [\nnode [ id 1 ]\nnode [ id 2", "line 3: the file is cut short"),
                Arguments.of(
                        "graph [ node [ id 1 ] node [ id 2 ]\nedge [ source 1 target 2 weight \"x\" ] ]",
                        "line 2: the weight 'x'"),
                Arguments.of("*Vertices 2\n*Edges\n1 3\n", "line 3: the vertex 3"),
                Arguments.of("*Vertices 2\n*Edges\n1 2 heavy\n", "line 3: the weight 'heavy'"),
                Arguments.of("*Vertices 2\n*Matrix\n0 1\n", "cut short"),
                Arguments.of(MTX + "coordinate real general\n2 2 2\n1 2 1\n", "cut short"),
                Arguments.of(MTX + "coordinate real general\n2 2 1\n1 2 1\n2 1 1\n", "line 4: there are more entries"),
                Arguments.of(MTX + "coordinate real general\n2 2 1\n0 1 1\n", "line 3: the row 0"),
                Arguments.of(MTX + "coordinate complex general\n2 2 1\n1 2 1 1\n", "real numbers"),
                Arguments.of(">>graph6<<DQc\nDQ\n", "line 2: a graph of 5 nodes"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsNamedWithItsLine(String text, String sentence) {
        assertThat(Read.refusal(file(text))).contains(sentence);
    }
}
