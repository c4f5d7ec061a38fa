package dev.ritz.spark;

import java.util.Arrays;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** What the estimator and its model do alike with their shared parameters. */
final class Stages {
    private Stages() {}

    static void setDefaults(RitzParams<?> stage) {
        stage.setDefault(stage.sourceCol(), "source");
        stage.setDefault(stage.targetCol(), "target");
        stage.setDefault(stage.predictionCol(), "prediction");
        stage.setDefault(stage.knownCol(), "known");
        stage.setDefault(stage.handleInvalid(), "error");
        stage.setDefault(stage.numPartitions(), 0);
        stage.setDefault(stage.minConfidence(), 0.0);
        stage.setDefault(stage.checkMemory(), true);
    }

    /** Checks a table of pairs, and gives its schema once they are scored. */
    static StructType scored(RitzParams<?> stage, StructType pairs) {
        requireEnds(stage, pairs);
        StructType scored = append(pairs, stage.getPredictionCol(), "predictionCol", DataTypes.DoubleType);
        return append(scored, stage.getKnownCol(), "knownCol", DataTypes.BooleanType);
    }

    static void requireEnds(RitzParams<?> stage, StructType pairs) {
        Columns.idType(pairs, stage.getSourceCol(), "sourceCol");
        Columns.idType(pairs, stage.getTargetCol(), "targetCol");
        if (stage.getSourceCol().equals(stage.getTargetCol())) {
            throw new IllegalArgumentException("sourceCol and targetCol are both '" + stage.getSourceCol() + "'.");
        }
    }

    private static StructType append(StructType schema, String name, String param, DataType type) {
        if (name.isEmpty() || Arrays.stream(schema.fieldNames()).anyMatch(name::equalsIgnoreCase)) {
            throw new IllegalArgumentException("Set " + param + " to the name of a new column, not '" + name + "'.");
        }
        return schema.add(name, type);
    }
}
