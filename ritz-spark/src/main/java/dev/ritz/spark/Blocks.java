package dev.ritz.spark;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.storage.StorageLevel;

/**
 * Arrays that tasks have made, one block a partition. They wait on the executors, so the driver can learn their size
 * before it takes them, and then takes one at a time, which keeps it within {@code spark.driver.maxResultSize}.
 */
final class Blocks<B> implements AutoCloseable {
    private final JavaRDD<B> blocks;

    /** Packs the rows of a partition. */
    @FunctionalInterface
    interface Packer<B> extends Serializable {
        B pack(Iterator<Row> rows);
    }

    /** Some size of a block. */
    @FunctionalInterface
    interface Measure<B> extends Serializable {
        long of(B block);
    }

    Blocks(Dataset<Row> rows, Packer<B> packer) {
        blocks = rows.javaRDD()
                .mapPartitions(partition -> List.of(packer.pack(partition)).iterator())
                .persist(StorageLevel.MEMORY_AND_DISK());
    }

    /** Makes the blocks, in parallel, if they have not been made. */
    long total(Measure<B> measure) {
        return blocks.map(measure::of).fold(0L, Long::sum);
    }

    /** In the order of the partitions. */
    void forEach(Consumer<B> take) {
        blocks.toLocalIterator().forEachRemaining(take);
    }

    @Override
    public void close() {
        blocks.unpersist(false);
    }
}
