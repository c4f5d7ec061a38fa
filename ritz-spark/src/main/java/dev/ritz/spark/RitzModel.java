package dev.ritz.spark;

import dev.ritz.graph.Side;
import dev.ritz.spark.files.RemoteFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.spark.ml.Model;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.param.ParamValidators;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWriter;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWritable;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/**
 * A trained model with its graph. It scores pairs and lists each node's best new links, in tasks, and gives the answers
 * that the command line gives from the same file.
 */
public final class RitzModel extends Model<RitzModel> implements RitzParams<RitzModel>, MLWritable {
    private static final long serialVersionUID = 1;

    /** The model file within the folder of a saved stage. */
    private static final String FILE_NAME = "/model.ritz";

    /** Several tasks a core even out their ends, and a bound on their size caps what a lost executor costs. */
    private static final int TASKS_A_SLOT = 4;

    private static final int NODES_A_TASK = 20_000;

    private final String uid;
    private final PackedModel packed;

    RitzModel(String uid, PackedModel packed) {
        this.uid = uid;
        this.packed = packed;
        Stages.setDefaults(this);
        setDefault(sourceIdType(), IdType.STRING.text());
        setDefault(targetIdType(), IdType.STRING.text());
    }

    /** Opens a file that {@code ritz train} or {@link #saveFile} wrote, through the active session. */
    public static RitzModel loadFile(String path) throws IOException {
        return new RitzModel(Identifiable.randomUID("ritz"), unpack(SparkSession.active(), path));
    }

    /** Writes a new file that the command line reads. It has the model and the graph, and none of the parameters. */
    public void saveFile(String path) throws IOException {
        RemoteFiles.write(SparkSession.active(), packed.file(), path);
    }

    /** Scores each row's pair: the higher, the likelier a link. A node paired with itself has no score. */
    @Override
    public Dataset<Row> transform(Dataset<?> pairs) {
        Stages.EndColumns ends = Stages.requireEnds(this, pairs.schema());
        StructType scored = Stages.scored(this, pairs.schema());
        SparkSession spark = pairs.sparkSession();
        String type = Columns.spelling(pairs.schema(), getTypeCol());
        boolean typed = isTyped() && List.of(pairs.columns()).contains(type);
        return new Scoring(broadcast(spark), ends.source(), typed ? type : "", ends.target(), Invalid.of(this))
                .of(pairs.toDF(), scored, taskCount(spark));
    }

    @Override
    public StructType transformSchema(StructType schema) {
        Stages.requireEnds(this, schema);
        return Stages.scored(this, schema);
    }

    /**
     * The {@code k} best new links of every node; with two sides, of every source.
     *
     * @return {@code sourceCol}, and {@code recommendations}: an array of ({@code targetCol}, rank, confidence, why)
     */
    public Dataset<Row> recommendForAllNodes(int k) {
        SparkSession spark = SparkSession.active();
        return recommending(spark, Side.SOURCE, ids(Side.SOURCE), k).forAll(spark);
    }

    /** The same for the distinct nodes in the {@code sourceCol} of a table. */
    public Dataset<Row> recommendForNodes(Dataset<?> nodes, int k) {
        return recommendFor(nodes, Side.SOURCE, k);
    }

    /** With two sides, the {@code k} best new sources of every target. The two columns change places. */
    public Dataset<Row> recommendForAllTargets(int k) {
        SparkSession spark = SparkSession.active();
        return recommending(spark, Side.TARGET, ids(Side.TARGET), k).forAll(spark);
    }

    /** The same for the distinct nodes in the {@code targetCol} of a table. */
    public Dataset<Row> recommendForTargets(Dataset<?> nodes, int k) {
        return recommendFor(nodes, Side.TARGET, k);
    }

    private Dataset<Row> recommendFor(Dataset<?> nodes, Side side, int k) {
        String column = Columns.spelling(nodes.schema(), ids(side).column());
        IdType type = Columns.idType(nodes.schema(), column, side == Side.SOURCE ? "sourceCol" : "targetCol");
        return recommending(nodes.sparkSession(), side, new Recommending.Ids(column, type), k)
                .forListed(nodes, Invalid.of(this));
    }

    private Recommending recommending(SparkSession spark, Side side, Recommending.Ids asked, int k) {
        if (k < 1) {
            throw new IllegalArgumentException("k must be at least 1, not " + k + ".");
        }
        if (side == Side.TARGET && !packed.twoSided() && !isTyped()) {
            throw new IllegalArgumentException("Only a bipartite or a typed graph has targets to recommend for.");
        }
        if (!getLinkType().isEmpty() && !packed.types().contains(getLinkType())) {
            throw new IllegalArgumentException("The model has no type named '" + getLinkType() + "' (linkType).");
        }
        Recommending.Ids partner = ids(side == Side.SOURCE ? Side.TARGET : Side.SOURCE);
        return new Recommending(
                broadcast(spark),
                side,
                asked,
                partner,
                isTyped(),
                getLinkType(),
                k,
                getMinConfidence(),
                taskCount(spark));
    }

    private Recommending.Ids ids(Side side) {
        return side == Side.SOURCE
                ? new Recommending.Ids(getSourceCol(), IdType.named(getSourceIdType()))
                : new Recommending.Ids(getTargetCol(), IdType.named(getTargetIdType()));
    }

    private BroadcastFile<ServedModel> broadcast(SparkSession spark) {
        if (getCheckMemory()) {
            ClusterResources cluster = ClusterResources.of(spark.sparkContext());
            cluster.requireExecutorsHold(
                    packed.footprint(), packed.liveBytes(cluster.executorJob().threads()));
        }
        return packed.broadcastTo(spark.sparkContext());
    }

    private int taskCount(SparkSession spark) {
        return getNumPartitions() > 0
                ? getNumPartitions()
                : Math.max(
                        TASKS_A_SLOT * spark.sparkContext().defaultParallelism(),
                        packed.footprint().graph().nodes() / NODES_A_TASK);
    }

    /** Whether it tells types of links apart, so that each recommendation has a {@code type}. */
    public boolean isTyped() {
        return !packed.types().isEmpty();
    }

    /** The model's name. It is {@code ra} if the graph was too small to learn from. */
    public String name() {
        return packed.footprint().model();
    }

    /** A sentence on how the model did on the links that were held out from its training. */
    public String heldOut() {
        return packed.heldOut();
    }

    public Param<String> sourceIdType() {
        return idTypeParam("sourceIdType");
    }

    public Param<String> targetIdType() {
        return idTypeParam("targetIdType");
    }

    private Param<String> idTypeParam(String name) {
        return new Param<>(
                this,
                name,
                "type of the ids in recommendations: int, long, decimal or string",
                ParamValidators.inArray(
                        Arrays.stream(IdType.values()).map(IdType::text).collect(Collectors.toList())));
    }

    public String getSourceIdType() {
        return getOrDefault(sourceIdType());
    }

    public RitzModel setSourceIdType(String value) {
        set(sourceIdType(), value);
        return this;
    }

    public String getTargetIdType() {
        return getOrDefault(targetIdType());
    }

    public RitzModel setTargetIdType(String value) {
        set(targetIdType(), value);
        return this;
    }

    @Override
    public String uid() {
        return uid;
    }

    @Override
    public RitzModel self() {
        return this;
    }

    @Override
    public RitzModel copy(ParamMap extra) {
        return copyValues(new RitzModel(uid, packed), extra).setParent(parent());
    }

    @Override
    public String toString() {
        return "RitzModel: uid=" + uid + ", " + packed.footprint().inWords();
    }

    /** Saves the parameters, and beside them {@code model.ritz}, which the command line reads. */
    @Override
    public MLWriter write() {
        return new MLWriter() {
            @Override
            public void saveImpl(String path) {
                DefaultParamsWriter.saveMetadata(RitzModel.this, path, sparkSession());
                try {
                    RemoteFiles.write(sparkSession(), packed.file(), path + FILE_NAME);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
    }

    public static MLReader<RitzModel> read() {
        return new MLReader<>() {
            @Override
            public RitzModel load(String path) {
                DefaultParamsReader.Metadata saved =
                        DefaultParamsReader.loadMetadata(path, sparkSession(), RitzModel.class.getName());
                try {
                    RitzModel model = new RitzModel(saved.uid(), unpack(sparkSession(), path + FILE_NAME));
                    saved.getAndSetParams(model, scala.Option.empty());
                    return model;
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
    }

    public static RitzModel load(String path) {
        return read().load(path);
    }

    private static PackedModel unpack(SparkSession spark, String file) throws IOException {
        return PackedModel.of(RemoteFiles.read(spark, file), file);
    }
}
