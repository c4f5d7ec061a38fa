package dev.ritz.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PipelineTest {
    @Test
    void stagesSurviveSavingAndTheSavedModelOpensWithoutSpark(@TempDir Path folder) throws IOException {
        Dataset<Row> edges = SampleGraph.of(20, 120).table().selectExpr("int(source) as u", "int(target) as v");
        RitzEstimator estimator = new RitzEstimator()
                .setSourceCol("u")
                .setTargetCol("v")
                .setPredictionCol("score")
                .setModelName("aa")
                .setSettings("seed=4");
        new Pipeline().setStages(new PipelineStage[] {estimator}).save(folder + "/plan");

        Pipeline.load(folder + "/plan").fit(edges).save(folder + "/fitted");
        PipelineModel loaded = PipelineModel.load(folder + "/fitted");

        RitzModel stage = (RitzModel) loaded.stages()[0];
        LinkModel alone = Ritz.load(folder.resolve("fitted/stages/0_" + stage.uid() + "/model.ritz"));
        assertThat(alone.name()).isEqualTo("aa");
        assertThat(stage.getSourceIdType()).isEqualTo("int");
        assertThat(stage.heldOut()).isEqualTo(alone.heldOut());
        Row scored = loaded.transform(LocalSpark.table("note string, u int, v int", "mine", 0, 4))
                .first();
        assertThat(scored.<String>getAs("note")).isEqualTo("mine");
        assertThat(scored.<Double>getAs("score")).isPositive().isEqualTo(alone.score("0", "4"));
    }

    @Test
    void aCopyTakesExtraParametersAndLeavesTheOriginal() {
        RitzEstimator original = new RitzEstimator().setDirected(true);

        RitzEstimator copy = original.copy(new ParamMap().put(original.modelName(), "katz"));

        assertThat(List.of(original.getModelName(), copy.getModelName())).containsExactly(Catalog.DEFAULT, "katz");
        assertThat(copy.getDirected()).isTrue();
    }
}
