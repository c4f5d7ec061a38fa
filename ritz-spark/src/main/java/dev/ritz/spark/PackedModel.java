package dev.ritz.spark;

import dev.ritz.Ritz;
import dev.ritz.sampling.GraphSize;
import dev.ritz.spark.files.FileBytes;
import dev.ritz.store.ModelFile;
import dev.ritz.store.ModelSummary;
import dev.ritz.support.BadInputException;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;

/** A model file as the driver holds it: packed, with the few facts that planning needs. */
final class PackedModel implements Serializable {
    private static final long serialVersionUID = 1;

    private final FileBytes file;
    private final Footprint footprint;
    private final boolean twoSided;
    private final List<String> types;
    private final String heldOut;
    private transient @Nullable SparkContext broadcastIn;
    private transient @Nullable BroadcastFile<ServedModel> broadcast;

    private PackedModel(FileBytes file, ModelSummary saved, long featureEntries) {
        this.file = file;
        GraphSize graphSize = new GraphSize(
                saved.nodes(),
                saved.links(),
                saved.directed(),
                saved.weighted(),
                saved.timed(),
                saved.features(),
                featureEntries);
        footprint = new Footprint(saved.model(), graphSize, file.size());
        twoSided = saved.twoSided();
        types = saved.types();
        heldOut = saved.heldOut().sentence();
    }

    /** Refuses a damaged file, calling it by {@code name}. */
    static PackedModel of(FileBytes contents, String name) {
        return contents.asFile(copy -> {
            try {
                return new PackedModel(contents, ModelFile.check(copy), featureEntries(copy));
            } catch (BadInputException e) {
                throw new IllegalArgumentException(
                        String.valueOf(e.getMessage()).replace(copy.toString(), name), e);
            }
        });
    }

    /** The manifest does not count them, but the file has a column and a value for each. */
    private static long featureEntries(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry features = zip.getEntry("features.safetensors");
            return features == null ? 0 : features.getSize() / (Integer.BYTES + Float.BYTES);
        }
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
