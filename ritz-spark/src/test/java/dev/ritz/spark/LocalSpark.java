package dev.ritz.spark;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** The one session of all local tests. It is set unlike Spark's defaults where those would hide a fault. */
public final class LocalSpark {
    public static final SparkSession SPARK = SparkSession.builder()
            .master("local[2]")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .config("spark.sql.session.timeZone", "Asia/Tokyo")
            .config("spark.sql.warehouse.dir", "target/warehouse")
            .config("spark.sql.shuffle.partitions", 3)
            .config("spark.sql.adaptive.coalescePartitions.enabled", false)
            // Compiling each query would take longer than running it.
            .config("spark.sql.codegen.wholeStage", false)
            .config("spark.sql.codegen.factoryMode", "NO_CODEGEN")
            .getOrCreate();

    private LocalSpark() {}

    /** A table from a schema in SQL, and its cells row after row. */
    public static Dataset<Row> table(String schema, Object... cells) {
        StructType type = StructType.fromDDL(schema);
        List<Row> rows = IntStream.range(0, cells.length / type.size())
                .mapToObj(
                        row -> RowFactory.create(Arrays.copyOfRange(cells, row * type.size(), (row + 1) * type.size())))
                .toList();
        return SPARK.createDataFrame(rows, type);
    }

    /** How many jobs some work starts. */
    static int jobsOf(Runnable work) throws TimeoutException {
        AtomicInteger jobs = new AtomicInteger();
        SparkListener counter = new SparkListener() {
            @Override
            public void onJobStart(SparkListenerJobStart job) {
                jobs.incrementAndGet();
            }
        };
        SPARK.sparkContext().listenerBus().waitUntilEmpty();
        SPARK.sparkContext().addSparkListener(counter);
        work.run();
        SPARK.sparkContext().listenerBus().waitUntilEmpty();
        SPARK.sparkContext().removeSparkListener(counter);
        return jobs.get();
    }
}
