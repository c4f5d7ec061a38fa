package dev.ritz.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.graph.Network;
import dev.ritz.graph.Triples;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedLinksTest {
    @TempDir
    Path folder;

    private Network read(String name, String text, ReadOptions options) {
        return Networks.read(
                Read.write(folder.resolve(name), text.replace("\\n", "\n").replace("\\t", "\t")), options);
    }

    private static List<String> triples(Network network) {
        Triples triples = network.triples();
        return triples == null
                ? List.of()
                : IntStream.range(0, triples.size())
                        .mapToObj(i -> network.names().name(triples.head(i)) + " " + network.typeName(triples.type(i))
                                + " " + network.names().name(triples.tail(i)))
                        .map(link -> link.replace("http://e/", ""))
                        .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.csv | source,Type,target\\na,pays,b\\nb,owes,c\\na,pays,c\\nc,owes,c
            a.csv | Relation;Tail;Head\\npays;b;a\\nowes;c;b\\n\\npays;c;a\\nowes;c;c
            a.csv | :START_ID,:END_ID,:TYPE\\na,b,pays\\nb,c,owes\\na,c,pays\\nc,c,owes
            a.csv | Source,Target,Type,Kind\\na,b,Directed,pays\\nb,c,Directed,owes\\na,c,Directed,pays\\nc,c,Directed,owes
            a.sif | a pays b c\\nb owes c\\nc owes c
            a.nt | <http://e/a> <http://e/pays> <http://e/b> .\\n<http://e/a> <http://e/pays> <http://e/c> .\\n<http://e/b> <http://e/owes> <http://e/c> .\\n<http://e/c> <http://e/owes> <http://e/c> .
            a.txt | @prefix : <http://e/> .\\n:a :pays :b, :c ; :name "A"@en .\\n:b :owes :c .\\n:c :owes :c .
            a.ttl | <a> <pays> <b>, <c> . <b> <owes> <c> . <c> <owes> <c> .
            a.graphml | <graphml><key id="t" for="edge" attr.name="relation"/><graph edgedefault="directed"><node id="a"/><node id="b"/><node id="c"/><edge source="a" target="b"><data key="t">pays</data></edge><edge source="a" target="c"><data key="t">pays</data></edge><edge source="b" target="c"><data key="t">owes</data></edge><edge source="c" target="c"><data key="t">owes</data></edge></graph></graphml>
            a.gexf | <gexf><graph defaultedgetype="directed"><nodes><node id="a"/><node id="b"/><node id="c"/></nodes><edges><edge source="a" target="b" kind="pays"/><edge source="a" target="c" kind="pays"/><edge source="b" target="c" kind="owes"/><edge source="c" target="c" kind="owes"/></edges></graph></gexf>
            """)
    void everyFormatGivesTheSameTypedLinks(String name, String text) {
        ReadOptions directed = ReadOptions.defaults().withDirected(true);
        assertThat(triples(read(name, text, directed)))
                .containsExactlyInAnyOrder("a pays b", "a pays c", "b owes c", "c owes c");
        Network plain = read(name, text, directed.withTypeColumn("none"));
        assertThat(plain.triples()).isNull();
        assertThat(plain.graph().linkCount()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "h\tr\tt\n", "head\trelation\ttail\n", "subject\tpredicate\tobject\n"})
    void triplesHaveADirectionWithOrWithoutAHeader(String header) {
        Network network = read(
                "a.tsv",
                header + "7\t0\t8\n2\t1\t3\n1\t0\t3\n",
                ReadOptions.defaults().withTriples());
        assertThat(triples(network)).containsExactlyInAnyOrder("7 0 8", "2 1 3", "1 0 3");
        assertThat(network.graph().directed()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Type\na,b,Undirected\nb,c,Undirected",
                "type\na,b,road\nb,c,road",
                "interaction\na,b,0.5\nb,c,0.7",
                "relation\na,b,x\nb,c,\nc,d,y"
            })
    void aColumnThatTellsNoLinksApartOrMeasuresThemIsNoType(String rest) {
        assertThat(read("a.csv", "source,target," + rest, ReadOptions.defaults())
                        .triples())
                .isNull();
    }

    @Test
    void kindsComeFromTheNodeTableAndALaterFileIsReadAlike() {
        ReadOptions options = ReadOptions.defaults()
                .withTypeColumn("how")
                .withNodes(Read.write(folder.resolve("n.csv"), "id:ID,:LABEL\na,Drug\nb,gene\nc,Gene\n"));
        Network network = read("a.csv", "source,how,target\na,binds,b\n", options);
        assertThat(IntStream.range(0, 3).mapToObj(network.triples().kinds()::nameOf))
                .containsExactlyInAnyOrder("Drug", "Gene", "Gene");
        assertThat(read(
                                "b.csv",
                                "target,source,HOW\nc,a,blocks\n",
                                ReadOptions.defaults().like(network))
                        .triples()
                        .types()
                        .names())
                .containsExactly("blocks");
    }

    @Test
    void badInputIsRefusedWithItsCause() {
        assertThatThrownBy(() -> read(
                        "a.csv",
                        "source,target,how\na,b,x\nb,c,\n",
                        ReadOptions.defaults().withTypeColumn("how")))
                .hasMessageContainingAll("line 3", "type is empty");
        assertThatThrownBy(
                        () -> read("a.csv", "a,b\nb,c\n", ReadOptions.defaults().withTriples()))
                .hasMessageContaining("three columns");
        assertThatThrownBy(() -> read("a.ttl", "<a> <b> <c> .\n<a> x:y <c> .", ReadOptions.defaults()))
                .hasMessageContainingAll("line 2", "Turtle");
        for (String opening : List.of("[ <p> ", "( ", "<< ")) {
            assertThatThrownBy(() -> read("a.ttl", "<a> <p> " + opening.repeat(50_000), ReadOptions.defaults()))
                    .hasMessageContaining("levels deep");
        }
    }
}
