package dev.ritz.spark;

import dev.ritz.io.columns.EndNames;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** What the estimator and its model do alike with their shared parameters. */
final class Stages {
    private Stages() {}

    static void setDefaults(RitzParams<?> stage) {
        stage.setDefault(stage.sourceCol(), "source");
        stage.setDefault(stage.targetCol(), "target");
        stage.setDefault(stage.typeCol(), "type");
        stage.setDefault(stage.linkType(), "");
        stage.setDefault(stage.predictionCol(), "prediction");
        stage.setDefault(stage.knownCol(), "known");
        stage.setDefault(stage.handleInvalid(), "error");
        stage.setDefault(stage.numPartitions(), 0);
        stage.setDefault(stage.minConfidence(), 0.0);
        stage.setDefault(stage.checkMemory(), true);
    }

    /** The schema of a table of pairs once they are scored. */
    static StructType scored(RitzParams<?> stage, StructType pairs) {
        StructType scored = append(pairs, stage.getPredictionCol(), "predictionCol", DataTypes.DoubleType);
        return append(scored, stage.getKnownCol(), "knownCol", DataTypes.BooleanType);
    }

    /** The names of a table's two ends. */
    record EndColumns(String source, String target) {}

    /**
     * The stage's two columns if the table has them, and otherwise, unless one is set, those with names such as from and
     * to. Empty if neither is there.
     */
    static Optional<EndColumns> findEnds(RitzParams<?> stage, StructType table) {
        List<String> names = List.of(table.fieldNames());
        EndColumns own = ownEnds(stage, table);
        if (names.contains(own.source()) && names.contains(own.target())) {
            return Optional.of(own);
        }
        return stage.isSet(stage.sourceCol()) || stage.isSet(stage.targetCol())
                ? Optional.empty()
                : EndNames.find(names).map(ends -> new EndColumns(names.get(ends.source()), names.get(ends.target())));
    }

    /** The ends of a table of pairs, checked. */
    static EndColumns requireEnds(RitzParams<?> stage, StructType pairs) {
        EndColumns ends = findEnds(stage, pairs).orElseGet(() -> ownEnds(stage, pairs));
        Columns.idType(pairs, ends.source(), "sourceCol");
        Columns.idType(pairs, ends.target(), "targetCol");
        if (ends.source().equals(ends.target())) {
            throw new IllegalArgumentException("sourceCol and targetCol are both '" + ends.source() + "'.");
        }
        return ends;
    }

    private static EndColumns ownEnds(RitzParams<?> stage, StructType table) {
        return new EndColumns(
                Columns.spelling(table, stage.getSourceCol()), Columns.spelling(table, stage.getTargetCol()));
    }

    private static StructType append(StructType schema, String name, String param, DataType type) {
        if (name.isEmpty() || Arrays.stream(schema.fieldNames()).anyMatch(name::equalsIgnoreCase)) {
            throw new IllegalArgumentException("Set " + param + " to the name of a new column, not '" + name + "'.");
        }
        return schema.add(name, type);
    }
}
