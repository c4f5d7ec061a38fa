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
import org.junit.jupiter.params.provider.MethodSource;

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
    void declaredDirectionNeedsTheOption() {
        Path pajek = file("*Vertices 4\n*Arcs\n2 1 5\n*Edges\n2 3 c Red\n*Arcslist\n3 1\n");
        assertThat(Read.of(pajek).links()).containsExactly("1-2 5", "1-3 1", "2-3 1");
        assertThat(Read.of(pajek).notes()).anyMatch(note -> note.contains("--directed"));
        assertThat(Read.of(pajek, DIRECTED).links()).containsExactly("2>1 5", "2>3 1", "3>1 1", "3>2 1");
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

    @Test
    void pajekAndSifAsOtherProgramsWriteThem() {
        assertThat(Read.of(Read.WRITTEN.resolve("networkx.net")).links())
                .containsExactly("007-7 1.5", "7-Zoë, Jr. 2", "Zoë, Jr.-東京 0.1");
        Read sif = Read.of(Read.write(folder.resolve("a.sif"), "a b\tpp\tc\td\nalone\n"));
        assertThat(sif.links()).containsExactly("a b-c", "a b-d");
        assertThat(sif.nodes()).contains("alone");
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
