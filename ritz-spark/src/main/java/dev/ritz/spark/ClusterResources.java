package dev.ritz.spark;

import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.io.Serializable;
import java.util.Locale;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;

/**
 * What the executors have, as far as the configuration tells. Finding out starts no job.
 *
 * @param heap of one executor, in bytes
 * @param coresEach {@link Integer#MAX_VALUE} if an executor takes all that its machine has
 * @param slots how many tasks run at once
 * @param local whether the driver is the only executor
 */
record ClusterResources(long heap, int coresEach, int slots, boolean local) implements Serializable {
    static ClusterResources of(SparkContext spark) {
        SparkConf conf = spark.getConf();
        int slots = spark.defaultParallelism();
        return spark.isLocal()
                ? new ClusterResources(Runtime.getRuntime().maxMemory(), slots, slots, true)
                : new ClusterResources(
                        (long) spark.executorMemory() << 20,
                        conf.getInt("spark.executor.cores", Integer.MAX_VALUE),
                        slots,
                        false);
    }

    /** All of an executor's cores, for what one task prepares while the others wait for it. */
    Job executorJob() {
        return new Job(Math.min(coresEach, Runtime.getRuntime().availableProcessors()), Progress.SILENT);
    }

    Job driverJob() {
        return new Job((local ? executorJob() : Job.onAllCores()).threads(), new LoggedProgress());
    }

    /** {@code live} is what the model holds on the heap while it answers. */
    void requireExecutorsHold(Footprint graph, long live) {
        require(graph, graph.heapFor(live), heap, local ? "driver" : "executor");
    }

    void requireRoomToTrain(Footprint graph) {
        long needed = graph.toTrain(executorJob().threads());
        require(graph, needed, Runtime.getRuntime().maxMemory(), "driver");
        require(graph, needed, heap, local ? "driver" : "executor");
    }

    private static void require(Footprint graph, long needed, long had, String role) {
        if (needed > had) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "%s needs about %,d MB on %s %s, which has %,d MB; raise spark.%s.memory, or set checkMemory"
                            + " to false to try all the same.",
                    graph.inWords(),
                    needed >> 20,
                    role.equals("driver") ? "the" : "each",
                    role,
                    had >> 20,
                    role));
        }
    }
}
