package dev.ritz.spark;

import dev.ritz.Ritz;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.View;
import dev.ritz.spark.files.FileBytes;
import dev.ritz.store.ModelFile;
import dev.ritz.store.ModelSummary;
import dev.ritz.suggest.Heap;
import dev.ritz.suggest.Predictor;
import dev.ritz.support.BadInputException;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;

/** A model file as the driver holds it: packed, with the few facts that planning needs. */
final class PackedModel implements Serializable {
    private static final long serialVersionUID = 1;

    private final FileBytes file;
    private final Footprint footprint;
    private final long liveBytes;
    private final long liveBytesEachTask;
    private final boolean twoSided;
    private final List<String> types;
    private final String heldOut;
    private transient @Nullable SparkContext broadcastIn;
    private transient @Nullable BroadcastFile<ServedModel> broadcast;

    private PackedModel(FileBytes file, ModelSummary saved, Predictor opened) {
        liveBytes = Heap.toAnswer(opened, 0);
        liveBytesEachTask = Heap.toAnswer(opened, 1) - liveBytes;
        this.file = file;

        footprint = new Footprint(saved.model(), GraphSize.of(View.of(opened.network())), file.size());
        twoSided = saved.twoSided();
        types = saved.types();
        heldOut = saved.heldOut().sentence();
    }

    /** Refuses a damaged file, calling it by {@code name}. */
    static PackedModel of(FileBytes contents, String name) {
        return contents.asFile(copy -> {
            try {
                return new PackedModel(
                        contents, ModelFile.describe(copy), ModelFile.open(copy).model());
            } catch (BadInputException e) {
                throw new IllegalArgumentException(
                        String.valueOf(e.getMessage()).replace(copy.toString(), name), e);
            }
        });
    }

    /** About the heap that answering takes with so many tasks at once. */
    long liveBytes(int tasks) {
        return liveBytes + tasks * liveBytesEachTask;
    }

    FileBytes file() {
        return file;
    }

    Footprint footprint() {
        return footprint;
    }

    boolean twoSided() {
        return twoSided;
    }

    /** Empty if the links have none. */
    List<String> types() {
        return types;
    }

    String heldOut() {
        return heldOut;
    }

    /** One broadcast serves every question, and every copy of the stage. */
    synchronized BroadcastFile<ServedModel> broadcastTo(SparkContext spark) {
        if (broadcast == null || !spark.equals(broadcastIn)) {
            ClusterResources cluster = ClusterResources.of(spark);
            broadcast = new BroadcastFile<>(
                    spark, file, ServedModel.class, copy -> new ServedModel(Ritz.load(copy, cluster.executorJob())));
            broadcastIn = spark;
        }
        return broadcast;
    }
}
