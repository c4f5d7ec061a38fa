package dev.ritz.spark;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.spark.files.FileBytes;
import java.util.List;
import org.apache.spark.SparkContext;
import org.apache.spark.ml.Estimator;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.types.StructType;

/**
 * Trains any of Ritz's models on a table of links.
 *
 * <pre>{@code
 * RitzModel model = new RitzEstimator().setSourceCol("user").setTargetCol("item").setBipartite(true).fit(ratings);
 * model.recommendForAllNodes(10).write().parquet("next");
 * }</pre>
 */
public final class RitzEstimator extends Estimator<RitzModel> implements TrainingParams, DefaultParamsWritable {
    private static final long serialVersionUID = 1;

    private final String uid;

    public RitzEstimator() {
        this(Identifiable.randomUID("ritz"));
    }

    public RitzEstimator(String uid) {
        this.uid = uid;
        Stages.setDefaults(this);
        for (Param<String> optional :
                List.of(weightCol(), timeCol(), merge(), nodeTable(), targetNodeTable(), nodeCol(), nodeLabelCol())) {
            setDefault(optional, "");
        }
        setDefault(directed(), false);
        setDefault(bipartite(), false);
        setDefault(minWeight(), Double.NEGATIVE_INFINITY);
        setDefault(modelName(), Catalog.DEFAULT);
        setDefault(seed(), 0L);
        setDefault(settings(), new String[0]);
    }

    @Override
    public RitzModel fit(Dataset<?> edges) {
        transformSchema(edges.schema());
        return ParamNames.refusingAsSpark(() -> train(edges));
    }

    private RitzModel train(Dataset<?> edges) {
        GraphTables tables = new GraphTables(edges.toDF(), this);
        SparkContext spark = edges.sparkSession().sparkContext();
        ClusterResources cluster = ClusterResources.of(spark);
        Network network = tables.gather(getCheckMemory() ? cluster::requireRoomToTrain : graph -> {});
        Trainer trainer = trainer();
        LinkModel trained = Ritz.train(
                network,
                trainer instanceof LlwlcPlus usual
                        ? new LlwlcPlus(usual.settings(), usual.extractors(), new DistributedPreparer(spark, network))
                        : trainer,
                cluster.driverJob());
        RitzModel model = new RitzModel(uid, PackedModel.of(FileBytes.of(trained), uid))
                .setSourceIdType(tables.idType(Side.SOURCE).text())
                .setTargetIdType(tables.idType(Side.TARGET).text());
        copyValues(model, ParamMap.empty());
        model.setDefault(model.sourceCol(), tables.layout().end(Side.SOURCE));
        model.setDefault(model.targetCol(), tables.layout().end(Side.TARGET));
        if (!tables.layout().typeName().isEmpty()) {
            model.setDefault(model.typeCol(), tables.layout().typeName());
        }
        return model.setParent(this);
    }

    /** Checks the settings and the columns that need no row to be found, and adds the columns that the fitted model would. */
    @Override
    public StructType transformSchema(StructType schema) {
        if (getBipartite() && getDirected()) {
            throw new IllegalArgumentException("A bipartite graph has no direction; set only one of the two.");
        }
        if (isSet(bipartite()) && !getBipartite() && !getTargetNodeTable().isEmpty()) {
            throw new IllegalArgumentException("targetNodeTable needs a graph with two sides; set bipartite.");
        }
        ParamNames.refusingAsSpark(this::trainer);
        if (Stages.findEnds(this, schema).isPresent()) {
            Stages.requireEnds(this, schema);
        }
        check(schema, sourceCol(), Columns::idType);
        check(schema, targetCol(), Columns::idType);
        check(schema, weightCol(), Columns::numbers);
        check(schema, timeCol(), Columns::times);
        return Stages.scored(this, schema);
    }

    private interface ColumnCheck {
        void on(StructType schema, String name, String param);
    }

    private void check(StructType schema, Param<String> column, ColumnCheck check) {
        if (isSet(column) && !List.of("", ColumnOptions.NONE).contains(getOrDefault(column))) {
            check.on(schema, Columns.spelling(schema, getOrDefault(column)), column.name());
        }
    }

    private Trainer trainer() {
        Trainer named = Catalog.named(getModelName());
        Settings chosen = named.settings();
        for (String choice : getSettings()) {
            String[] parts = choice.split("=", 2);
            if (parts.length < 2) {
                throw new IllegalArgumentException("A setting is name=value, such as epochs=3, not '" + choice + "'.");
            }
            chosen = chosen.choose(parts[0].strip(), parts[1].strip());
        }
        return named.with(isSet(seed()) ? chosen.choose(Setting.SEED.name(), Long.toString(getSeed())) : chosen);
    }

    @Override
    public String uid() {
        return uid;
    }

    @Override
    public RitzEstimator self() {
        return this;
    }

    @Override
    public RitzEstimator copy(ParamMap extra) {
        return copyValues(new RitzEstimator(uid), extra);
    }

    public static MLReader<RitzEstimator> read() {
        return new DefaultParamsReader<>();
    }

    public static RitzEstimator load(String path) {
        return read().load(path);
    }
}
