package dev.ritz.spark;

import static dev.ritz.spark.LocalSpark.table;
import static org.apache.spark.sql.functions.lit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadInputTest {
    private static final Dataset<Row> EDGES = table("source string, target string", "007", "b", "b", "c");
    private static final RitzModel MODEL = new RitzEstimator().fit(EDGES);
    private static final Dataset<Row> PAIRS =
            table("source string, target string", "007", "c", "b", "stranger", null, "b", "b", "b");

    private static RitzModel handling(String invalid) {
        return MODEL.copy(ParamMap.empty()).setHandleInvalid(invalid);
    }

    private static void assertRefusedAtOnce(ThrowingCallable call, String sentence) throws TimeoutException {
        assertThat(LocalSpark.jobsOf(() -> assertThatThrownBy(call)
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageContaining(sentence)))
                .isZero();
    }

    @Test
    void aWrongCallStartsNoJob() throws TimeoutException {
        table("id string, blob binary").createOrReplaceTempView("blobs");
        Dataset<Row> flags = table("source boolean, target string");

        assertRefusedAtOnce(
                () -> new RitzEstimator().setSourceCol("from").fit(EDGES),
                "There is no column named 'from' (sourceCol); the columns are source, target.");
        assertRefusedAtOnce(() -> new RitzEstimator().fit(flags), "must hold strings or numbers, not boolean");
        Dataset<Row> odd = table("source string, target string, blob binary");
        assertRefusedAtOnce(() -> new RitzEstimator().setWeightCol("blob").fit(odd), "must hold numbers");
        assertRefusedAtOnce(() -> new RitzEstimator().setTimeCol("blob").fit(odd), "dates or timestamps");
        assertRefusedAtOnce(() -> new RitzEstimator().setNodeTable("blobs").fit(EDGES), "not binary");
        assertRefusedAtOnce(() -> new RitzEstimator().setNodeLabelCol("name").fit(EDGES), "No node table has");
        assertRefusedAtOnce(() -> new RitzEstimator().setSettings("epochs=-1").fit(EDGES), "'epochs' must be");
        assertRefusedAtOnce(() -> new RitzEstimator().setModelName("best"), "invalid value best");
        assertRefusedAtOnce(() -> MODEL.transform(flags), "not boolean");
        assertRefusedAtOnce(() -> MODEL.transform(EDGES.withColumn("known", lit(1))), "Set knownCol");
        assertRefusedAtOnce(() -> MODEL.recommendForNodes(table("id string"), 1), "no column named 'source'");
        assertRefusedAtOnce(() -> MODEL.recommendForAllNodes(0), "at least 1");
        assertRefusedAtOnce(() -> MODEL.recommendForAllTargets(1), "Only a bipartite or a typed");
        assertThat(LocalSpark.jobsOf(() -> MODEL.recommendForAllNodes(1).collect()))
                .isPositive();
    }

    @Test
    void unknownPairsFollowHandleInvalid() {
        Row scored = RowFactory.create("007", "c", 0.5, false);
        Row loop = RowFactory.create("b", "b", null, false);

        assertThatThrownBy(() -> MODEL.transform(PAIRS.na().drop()).collect())
                .hasMessageContaining("The column 'target' has 'stranger', which is no node");
        assertThat(handling("skip").transform(PAIRS).collectAsList()).containsExactlyInAnyOrder(scored, loop);
        assertThat(handling("keep").transform(PAIRS).collectAsList())
                .containsExactlyInAnyOrder(
                        scored,
                        loop,
                        RowFactory.create("b", "stranger", null, false),
                        RowFactory.create(null, "b", null, false));
    }

    @Test
    void unknownNodesFollowHandleInvalid() {
        Dataset<Row> nodes = table("source string", "c", null, "stranger", "stranger");

        assertThatThrownBy(() -> MODEL.recommendForNodes(nodes, 1).collect()).hasMessageContaining("set handleInvalid");
        assertThat(handling("skip").recommendForNodes(nodes, 1).count()).isOne();
        assertThat(handling("keep").recommendForNodes(nodes, 1).collectAsList())
                .extracting(row -> row.get(0), row -> row.getList(1).size())
                .containsExactlyInAnyOrder(tuple("c", 1), tuple(null, 0), tuple("stranger", 0));
    }

    @Test
    void aNumberStandsForANodeOnlyIfItIsExact() {
        assertThat(Stream.of(7, 7L, 7.0, 7f, new BigDecimal("7.00")).map(IdType::nameOf))
                .containsOnly("7");
        assertThat(IdType.nameOf(new BigDecimal("700"))).isEqualTo("700");
        assertThat(Stream.of(7.5, Double.NaN, 1e17, 2e7f, new BigDecimal("7.5")).map(IdType::nameOf))
                .containsOnlyNulls();
        assertThatThrownBy(() -> IdType.LONG.idOf("007")).hasMessageContaining("'007' is no long");
    }

    @Test
    void aDamagedFileIsRefusedByNameAndNoFileIsReplaced(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("model.ritz");
        MODEL.saveFile(file.toString());
        byte[] bytes = Files.readAllBytes(file);
        String graph = "graph.safetensors";
        bytes[new String(bytes, StandardCharsets.ISO_8859_1).indexOf(graph) + graph.length() + 40] ^= 1;
        Files.write(file, bytes);

        assertThatThrownBy(() -> RitzModel.loadFile(file.toString())).hasMessageStartingWith(file + " is damaged");
        assertThatThrownBy(() -> MODEL.saveFile(file.toString())).hasMessageContaining("exists already");
        assertThat(file).hasBinaryContent(bytes);
        assertThat(folder.toFile().list()).containsExactly("model.ritz");
    }
}
