package dev.ritz.spark;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.storage.StorageLevel;

/** The tables that one fit reads more than once. */
final class Cache implements AutoCloseable {
    private final List<Dataset<Row>> kept = new ArrayList<>();

    Dataset<Row> keep(Dataset<Row> table) {
        kept.add(table.persist(StorageLevel.MEMORY_AND_DISK()));
        return table;
    }

    @Override
    public void close() {
        kept.forEach(Dataset::unpersist);
    }
}
