package dev.ritz.spark;

import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.FeaturePlan;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.spark.files.FileBytes;
import dev.ritz.store.TransferFile;
import dev.ritz.support.Job;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.PairFlatMapFunction;
import scala.Tuple2;

/**
 * Has tasks prepare the tables of a large graph: one for each extractor that reads the whole graph. The tables come back
 * through a shuffle, in pieces, so that neither a task's result nor the driver's heap has to hold them.
 *
 * @param whole the network whose views are prepared
 */
record DistributedPreparer(SparkContext spark, Network whole) implements LlwlcPlus.Preparer {
    private static final int PIECE_BYTES = 1 << 20;

    /** Well below Kryo's largest buffer, which a task's result must fit. */
    private static final int PIECES_A_RESULT = 16;

    /** A step takes all the cores of an executor, and most of its heap. */
    private static final Object ONE_STEP_AT_A_TIME = new Object();

    @Override
    public Tables prepare(FeaturePlan plan, View view, Job job) {
        FeaturePlan missing = plan.withSteps(plan.steps().stream()
                .filter(step -> step.extractor().scope() == FeatureExtractor.Scope.GLOBAL && !step.isPreparedIn(view))
                .toList());
        return plan.allTables(missing.steps().isEmpty() ? view : view.with(inTasks(missing, view)), job);
    }

    private Tables inTasks(FeaturePlan plan, View view) {
        Network links = new Network(view.graph(), whole.names(), List.of(), view.nodeFeatures())
                .withTriples(view.triples())
                .withNegatives(view.negatives());
        BroadcastFile<View> shared = new BroadcastFile<>(
                spark,
                FileBytes.of(links, view.tables().only(plan.tableNames())),
                View.class,
                file -> View.of(TransferFile.network(file)).with(TransferFile.tables(file)));
        try {
            Work work = new Work(shared, new TreeMap<>(plan.addTo(Weights.NONE).lists()), ClusterResources.of(spark));
            int steps = plan.steps().size();
            int results = (int) (plan.tableBytes(GraphSize.of(view)) / PIECE_BYTES / PIECES_A_RESULT) + 1;
            return assemble(
                    steps,
                    List.of(),
                    JavaSparkContext.fromSparkContext(spark)
                            .parallelize(IntStream.range(0, steps).boxed().collect(Collectors.toList()), steps)
                            .flatMapToPair(work)
                            .partitionBy(new HashPartitioner(results))
                            .toLocalIterator());
        } finally {
            shared.discard();
        }
    }

    /** Gives the pieces of one step's file, each by the step and its place. */
    private record Work(BroadcastFile<View> shared, TreeMap<String, List<String>> savedPlan, ClusterResources cluster)
            implements PairFlatMapFunction<Integer, Long, byte[]> {
        @Override
        public Iterator<Tuple2<Long, byte[]>> call(Integer step) {
            FeaturePlan plan = LlwlcPlus.defaults().plan(new Weights(new TreeMap<>(), savedPlan));
            FileBytes file;
            synchronized (ONE_STEP_AT_A_TIME) {
                file = FileBytes.of(
                        null,
                        plan.withSteps(List.of(plan.steps().get(step)))
                                .allTables(shared.contents(), cluster.executorJob()));
            }
            AtomicInteger place = new AtomicInteger();
            return file.pieces(PIECE_BYTES)
                    .map(piece -> new Tuple2<>(Pairs.pack(step, place.getAndIncrement()), piece))
                    .iterator();
        }
    }

    /** Each level of the recursion holds one scratch file. */
    private static Tables assemble(int steps, List<Path> files, Iterator<Tuple2<Long, byte[]>> pieces) {
        return FileBytes.withScratchFile(file -> {
            List<Path> all = Stream.concat(files.stream(), Stream.of(file)).toList();
            return all.size() < steps ? assemble(steps, all, pieces) : fill(all, pieces);
        });
    }

    private static Tables fill(List<Path> files, Iterator<Tuple2<Long, byte[]>> pieces) throws IOException {
        while (pieces.hasNext()) {
            Tuple2<Long, byte[]> piece = pieces.next();
            try (RandomAccessFile file =
                    new RandomAccessFile(files.get(Pairs.sourceOf(piece._1())).toFile(), "rw")) {
                file.seek((long) Pairs.targetOf(piece._1()) * PIECE_BYTES);
                file.write(piece._2());
            }
        }
        Tables all = Tables.NONE;
        for (Path file : files) {
            all = all.and(TransferFile.tables(file));
        }
        return all;
    }
}
