package dev.ritz.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.features.Column;
import dev.ritz.features.ColumnType;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NodeFilesTest {
    @TempDir
    Path folder;

    private Path links(String rows) {
        return Read.write(folder.resolve("links.csv"), "source,target\n" + rows);
    }

    private ReadOptions nodes(String text) {
        return ReadOptions.defaults().withNodes(Read.write(folder.resolve("nodes.csv"), text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"node\n", "ID\n", "Name\r\n", "Cities\n\nnode\n", ""})
    void aListAddsNodesWithoutFeatures(String header) {
        Read read = Read.of(links("a,b\n"), nodes(header + "New York\nSan Jose\na\n"));
        assertThat(read.nodes()).containsExactly("New York", "San Jose", "a", "b");
        assertThat(read.network().features()).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "code,height,kind\na,1.5,x\nb,2.5,x\nc,,y\nd,NA,y\n",
                "Code;Kind;Height\nd;Y;\nc;y;\nb;x;2,5\na;X;1,5\n",
                ",code,height,kind\n0,a,1.5,x\n1,b,2.5,x\n2,c,,y\n3,d,,y\n",
                "kind,height,code\nx,1.5,a\nx,2.5,b\ny,,c\ny,,d\n",
                "height:float,code:ID,kind\n1.5,a,x\n2.5,b,x\n,c,y\n,d,y\n",
                "People\n\ncode,height,kind\na,1.5,x\nb,2.5,x\nc,,y\nd,,y\nd,,y\n",
                "About,Size,\ncode,height,kind\na,1.5,x\nb,2.5,x\nc,,y\nd,,y\n",
                "a\t1.5\tx\nb\t2.5\tx\nc\t\ty\nd\t\ty\n",
                "code,born,kind\na,2001-01-01,x\nb,2003-01-01,x\nc,,y\nd,,y\n",
            })
    void aTableBecomesFeatures(String table) {
        Read read = Read.of(links("a,b\nb,c\nc,e\n"), nodes(table));
        assertThat(read.nodes()).containsExactly("a", "b", "c", "d", "e");
        assertThat(read.features("a")).containsExactly(-1, 1, 0);
        assertThat(read.features("b")).containsExactly(1, 1, 0);
        assertThat(read.features("d")).containsExactly(0, 0, 1);
        assertThat(read.features("e")).containsExactly(0, 0, 0);
    }

    @Test
    void aLabelIsShownAndIsNoFeature() {
        ReadOptions options = nodes("id,title\na,Same\nb,Same\nc,Other\n");
        Read read = Read.of(links("a,b\nc,d\n"), options.withLabelColumn("Title"));
        assertThat(read.network().labels().get(read.network().names().find(Side.SOURCE, "c")))
                .isEqualTo("Other");
        assertThat(read.network().labels()).containsExactlyInAnyOrder("Same", "Same", "Other", "");
        assertThat(read.network().features()).isNull();
        assertThat(Read.refusal(links("a,b\n"), options.withLabelColumn("name")))
                .contains("'name'", "'id', 'title'");
        assertThat(read.notes()).noneMatch(note -> note.contains("labelColumn"));
        assertThat(Read.of(links("a,b\n"), options).notes())
                .contains("To show and find nodes by their 'title', give that column as 'labelColumn'.");
    }

    @Test
    void eachColumnIsTakenAsWhatItIsUnlessAnOptionSays() {
        Path links = links("a,b\n");
        ReadOptions options = nodes("id;Lat;Long;dorm;born\na;1,5;2,5;7;31.01.2001\nb;3,5;4,5;7;\nc;;;9;01.02.2003\n");
        NodeFeatures found = Read.of(links, options).network().nodeFeatures();
        assertThat(found.columns())
                .extracting(Column::type)
                .containsExactly(ColumnType.DATE, ColumnType.WHOLE_NUMBER, ColumnType.LATITUDE, ColumnType.LONGITUDE);
        assertThat(Arrays.stream(found.cellsOf(0))
                        .filter(Double::isFinite)
                        .mapToObj(found.columns().get(0)::spell))
                .containsExactlyInAnyOrder("2001-01-31", "2003-02-01");

        ReadOptions stated = options.withColumnAs("DORM", ColumnType.CATEGORY)
                .withColumnAs("born", ColumnType.UNUSED)
                .withColumnAs("lat", ColumnType.NUMBER);
        assertThat(Read.of(links, stated).network().nodeFeatures().columns())
                .extracting(Column::type)
                .containsExactly(ColumnType.CATEGORY, ColumnType.NUMBER, ColumnType.NUMBER);
        assertThat(Read.refusal(links, options.withColumnAs("hall", ColumnType.CATEGORY)))
                .contains("'hall'", "--column-as", "'dorm'");
        assertThat(Read.refusal(links, stated.withFeatureEncoding(found.encoding())))
                .contains("leave out --column-as");
    }

    @Test
    void eachSideHasItsOwnColumns() {
        ReadOptions options = nodes("id,age\n1,10\n2,30\n")
                .withTargetNodes(Read.write(folder.resolve("items.csv"), "id,age\n1,7\n2,5\n"));
        Read read = Read.of(links("1,1\n2,1\n"), options.withBipartite(true));
        assertThat(read.features(Side.SOURCE, "1")).containsExactly(-1, 0);
        assertThat(read.features(Side.TARGET, "1")).containsExactly(0, 1);
        assertThat(Read.refusal(links("1,2\n"), options)).contains("--bipartite");
    }

    @Test
    void aSavedEncodingIsAppliedNotFittedAgain() {
        var saved = Read.of(links("a,b\n"), nodes("id,size,kind\na,1,x\nb,3,x\nc,,y\n"))
                .network()
                .encoding();
        Read newer = Read.of(
                links("a,z\n"),
                nodes("id,KIND,new,size\na,x,1,1\nz,unseen,2,5\n").withFeatureEncoding(saved));
        assertThat(newer.features("a")).containsExactly(1, -1);
        assertThat(newer.features("z")).containsExactly(0, 3);
        assertThat(Read.refusal(links("a,z\n"), nodes("id,kind\na,x\n").withFeatureEncoding(saved)))
                .contains("'size'");
        assertThat(Read.refusal(links("a,z\n"), ReadOptions.defaults().withFeatureEncoding(saved)))
                .contains("--nodes");
    }

    @Test
    void aStrayWordAmongNumbersIsEmptyWithANote() {
        StringBuilder table = new StringBuilder("id,size\nodd,12 kg\n");
        for (int i = 1; i < 20; i++) {
            table.append("n").append(i).append(",").append(i).append("\n");
        }
        Read read = Read.of(links("odd,n1\n"), nodes(table.toString()));
        assertThat(read.became("size")).contains("number");
        assertThat(read.notes()).anyMatch(note -> note.contains("'12 kg' in line 2"));
    }

    @Test
    void aTableThatFitsTheOtherSideBetterIsAQuestion() {
        Path ratings = links("1,1\n1,2\n2,3\n");
        String films = ",year\n1,1995\n2,1996\n3,1997\n";
        assertThat(Read.refusal(ratings, nodes("id" + films).withBipartite(true)))
                .contains("--target-nodes", "'source'");
        assertThat(Read.of(ratings, nodes("source" + films).withBipartite(true)).features(Side.SOURCE, "3")[0])
                .isPositive();
        assertThat(Read.of(ratings, nodes("target" + films).withBipartite(true)).features(Side.TARGET, "3")[0])
                .isPositive();
        assertThat(Read.of(ratings, nodes("id,age\n1,20\n2,30\n").withBipartite(true))
                        .features(Side.SOURCE, "2"))
                .containsExactly(1);
    }

    @Test
    void whereNamesAreApartOneTableDescribesEitherSideOrBoth() {
        Path likes = links("ann,tea\nann,jam\nbob,tea\n");
        assertThat(Read.of(likes, nodes("id,price\ntea,1\njam,3\n").withBipartite(true))
                        .features(Side.TARGET, "jam"))
                .containsExactly(1);
        Read both =
                Read.of(likes, nodes("id,size\nann,1\nbob,3\ntea,7\njam,5\n").withBipartite(true));
        assertThat(both.features(Side.SOURCE, "bob")).containsExactly(1, 0);
        assertThat(both.features(Side.TARGET, "jam")).containsExactly(0, -1);
    }

    @Test
    void aSavedRowStaysUnlessItIsReplaced() {
        Network trained = Read.of(
                        links("a,b\nb,c\n"),
                        nodes("id,size,title\na,1,A\nb,3,B\nc,,C\n").withLabelColumn("title"))
                .network();
        Read newer = Read.of(
                links("a,b\nb,z\n"), nodes("id,size,title\nb,2,B2\nz,4,Z\n").like(trained));
        assertThat(newer.features("a")).containsExactly(-1);
        assertThat(newer.features("b")).containsExactly(0);
        assertThat(newer.features("z")).containsExactly(2);
        assertThat(newer.network().labels()).containsExactlyInAnyOrder("A", "B2", "Z");
    }

    @Test
    void aMatrixCostsItsUsedColumns() {
        Path hashed = Read.write(
                folder.resolve("words.mtx"),
                "%%MatrixMarket matrix coordinate real general\n2 16777216 3\n1 5 1\n2 5 2\n2 16000000 3\n");
        Read read = Read.of(links("0,1\n"), ReadOptions.defaults().withNodes(hashed));
        assertThat(read.features("1")).containsExactly(2, 3);
    }

    @Test
    void aTableMustBeAboutTheGraph() {
        assertThat(Read.refusal(links("a,b\n"), nodes("id,x\nA,1\nB,2\n"))).contains("'A'", "'a'");
        assertThat(Read.refusal(links("a,b\n"), nodes("id,x\na,1\nb,1\na,2\n"))).contains("line 4", "line 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"f8.npy", "f4-big.npy", "f2.npy", "u1.npy", "i4.npy", "fortran.npy", "dense.mtx", "sparse.mtx"})
    void theRowsOfAMatrixAreTheNodesNamedByNumber(String name) {
        ReadOptions options = ReadOptions.defaults().withNodes(Read.WRITTEN.resolve(name));
        Read read = Read.of(links("1,0\n"), options);
        assertThat(read.features("0")).containsExactly(1, 0, 2);
        assertThat(read.features("1")).containsExactly(0, 3, 0);
        assertThat(Read.refusal(links("1,2\n"), options)).contains("0 to 1", "'2'");
        assertThat(Read.refusal(links("0,01\n"), options)).contains("'01'");
        Path fromOne =
                Read.write(folder.resolve("g.mtx"), "%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1\n");
        assertThat(Read.of(fromOne, options).features("1")).containsExactly(1, 0, 2);
    }

    @Test
    void pairsKeepOrderRepeatsOrientationAndLines() {
        Path file =
                Read.write(folder.resolve("p.csv"), "score,target,source\n1.250,a,b\n\n-2e-3,b,a\n0.5,a,b\n7,c,c\n");
        NamePairs pairs = NamePairs.readScored(file, Read.SOME_NETWORK, Progress.SILENT);
        assertThat(pairs.size()).isEqualTo(4);
        assertThat(pairs.source(0) + pairs.target(0) + pairs.source(1) + pairs.source(2) + pairs.source(3))
                .isEqualTo("baabc");
        assertThat(new double[] {pairs.score(0), pairs.score(1)}).containsExactly(1.25, -0.002);
        assertThat(pairs.place(1)).endsWith("p.csv, line 4");
        assertThat(NamePairs.read(links(""), Read.SOME_NETWORK, Progress.SILENT).size())
                .isZero();
        assertThatThrownBy(() -> NamePairs.readScored(links("a,b\n"), Read.SOME_NETWORK, Progress.SILENT))
                .hasMessageContaining("score");
    }

    @Test
    void aNameListKeepsAFirstLineThatIsANode() {
        Path file = Read.write(folder.resolve("for.txt"), "name\nNew York\n\"a,b\"\n007\n");
        assertThat(NameList.read(file, name -> false, Progress.SILENT).names())
                .containsExactly("New York", "a,b", "007");
        assertThat(NameList.read(file, "name"::equals, Progress.SILENT).names()).hasSize(4);
        Read.write(file, "Washington, D.C.\nParis, Texas\n");
        assertThat(NameList.read(file, name -> name.contains(", "), Progress.SILENT)
                        .names())
                .containsExactly("Washington, D.C.", "Paris, Texas");
    }
}
