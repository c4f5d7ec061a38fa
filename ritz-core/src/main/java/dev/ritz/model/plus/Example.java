package dev.ritz.model.plus;

import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.support.Job;
import java.util.List;
import java.util.function.Function;

/**
 * A pair to learn from.
 *
 * @param row what is known of it in the view of its round
 * @param weight how much its loss counts
 * @param keptWith the chance that it would have been kept, were it no link. Links are always kept, which raises their
 *     log-odds among the examples by -log of this; training allows for that, so scores are free of it
 */
record Example(int source, int target, float[] row, boolean link, float weight, float keptWith) {
    /** A dislike or a known non-link counts as much as so many pairs that are just not known to be links. */
    static final float NEGATIVE_WEIGHT = 3;

    private static final int TASK_SIZE = 256;

    /** An example whose row is yet to be made. */
    Example(int source, int target, boolean link, float weight, float keptWith) {
        this(source, target, new float[0], link, weight, keptWith);
    }

    /** The examples with new rows, which are made batch by batch. */
    static List<Example> described(List<Example> examples, Function<List<Example>, Matrix> describe, Job job) {
        Example[] described = new Example[examples.size()];
        job.forRanges(described.length, TASK_SIZE, (from, to) -> {
            Matrix rows = describe.apply(examples.subList(from, to));
            for (int i = from; i < to; i++) {
                described[i] = examples.get(i).withRow(rows, i - from);
            }
        });
        return List.of(described);
    }

    Example withRow(Matrix rows, int index) {
        return new Example(source, target, rows.select(new int[] {index}).values(), link, weight, keptWith);
    }

    static Pairs pairsOf(List<Example> batch) {
        return Pairs.wrap(batch.stream()
                .mapToLong(example -> Pairs.pack(example.source, example.target))
                .toArray());
    }

    static Matrix rowsOf(List<Example> batch) {
        int width = batch.get(0).row.length;
        Matrix rows = new Matrix(batch.size(), width);
        for (int i = 0; i < batch.size(); i++) {
            System.arraycopy(batch.get(i).row, 0, rows.values(), i * width, width);
        }
        return rows;
    }
}
