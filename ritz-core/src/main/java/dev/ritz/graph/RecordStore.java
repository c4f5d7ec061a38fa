package dev.ritz.graph;

import dev.ritz.storage.ArrayBuilder;
import dev.ritz.storage.DoubleArray;
import dev.ritz.storage.LongArray;
import dev.ritz.support.Job;
import java.util.stream.Stream;

/** The records of a network in the order in which they came. Weights and times take room only if there are any. */
final class RecordStore {
    private static final int CHUNK = 1 << 13;

    private final LongArray.Builder ends;
    private final DoubleArray.Builder weights;
    private final DoubleArray.Builder times;
    private double earliest = Double.POSITIVE_INFINITY;

    /** Receives a record, whose weight or time is NaN if it has none. */
    @FunctionalInterface
    interface Sink {
        void accept(int source, int target, double weight, double time);
    }

    /** {@code expected} is a guess of their number. */
    RecordStore(long expected) {
        ends = new LongArray.Builder(expected);
        weights = new DoubleArray.Builder(expected);
        times = new DoubleArray.Builder(expected);
    }

    void add(int source, int target, double weight, double time) {
        addValue(weights, weight);
        addValue(times, time);
        ends.add(Pairs.pack(source, target));
        earliest = time < earliest ? time : earliest;
    }

    private void addValue(DoubleArray.Builder values, double value) {
        if (!Double.isNaN(value)) {
            while (values.length() < size()) {
                values.add(Double.NaN);
            }
            values.add(value);
        }
    }

    long size() {
        return ends.length();
    }

    boolean weighted() {
        return weights.length() > 0;
    }

    /** The time of a record that has none: before all others, or NaN if none has one. */
    double timeOfUndated() {
        return LinkMerger.timeOfUndated(earliest);
    }

    void forEach(Sink sink) {
        LongArray allEnds = ends.soFar();
        DoubleArray allWeights = weights.soFar();
        DoubleArray allTimes = times.soFar();
        for (long from = 0; from < allEnds.length(); from += CHUNK) {
            Job.stopIfInterrupted();
            long[] pairs = allEnds.toArray(from, (int) Math.min(CHUNK, allEnds.length() - from));
            double[] weighed = chunk(allWeights, from);
            double[] dated = chunk(allTimes, from);
            for (int i = 0; i < pairs.length; i++) {
                sink.accept(
                        Pairs.sourceOf(pairs[i]),
                        Pairs.targetOf(pairs[i]),
                        i < weighed.length ? weighed[i] : Double.NaN,
                        i < dated.length ? dated[i] : Double.NaN);
            }
        }
    }

    private static double[] chunk(DoubleArray values, long from) {
        return from < values.length()
                ? values.toArray(from, (int) Math.min(CHUNK, values.length() - from))
                : new double[0];
    }

    /** Closes the files, if it has any. Nothing may follow. */
    void discard() {
        Stream.of(ends, weights, times).forEach(ArrayBuilder::build);
    }
}
