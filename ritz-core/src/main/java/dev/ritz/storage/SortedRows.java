package dev.ritz.storage;

import dev.ritz.support.Job;
import java.util.function.Consumer;

/**
 * Entries of two numbers each, by row, and within a row in the order in which they came: a counting sort. It takes as many
 * rows at a time as the heap has room for.
 *
 * @param offsets where each row starts, and then where the last ends
 */
public record SortedRows(IntArray offsets, IntArray firsts, IntArray seconds) {
    /** Takes one entry. */
    @FunctionalInterface
    public interface Sink {
        void accept(int row, int first, int second);
    }

    /** {@code entries} is run several times, and must give the same each time. */
    public static SortedRows of(int rows, Consumer<Sink> entries) {
        int[] next = new int[rows + 1];
        entries.accept((row, first, second) -> next[row + 1]++);
        for (int row = 0; row < rows; row++) {
            next[row + 1] = Math.addExact(next[row + 1], next[row]);
        }
        IntArray offsets = IntArray.of(next.length, row -> next[row]);
        IntArray.Builder firsts = new IntArray.Builder(next[rows]);
        IntArray.Builder seconds = new IntArray.Builder(next[rows]);
        long room = Scratch.sortingBytes() / (2 * Integer.BYTES);
        for (int from = 0, to; from < rows; from = to) {
            Job.stopIfInterrupted();
            int start = from;
            int base = next[from];
            int end = from + 1 + offsets.countBelow(from + 2, rows + 1, (int) Math.min(Integer.MAX_VALUE, base + room));
            int[] ownFirsts = new int[next[end] - base];
            int[] ownSeconds = new int[ownFirsts.length];
            entries.accept((row, first, second) -> {
                if (row >= start && row < end) {
                    int at = next[row]++ - base;
                    ownFirsts[at] = first;
                    ownSeconds[at] = second;
                }
            });
            firsts.addAll(ownFirsts);
            seconds.addAll(ownSeconds);
            to = end;
        }
        return new SortedRows(offsets, firsts.build(), seconds.build());
    }
}
