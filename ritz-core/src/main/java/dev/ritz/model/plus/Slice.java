package dev.ritz.model.plus;

import java.util.Arrays;
import java.util.List;

/** One of {@code count} nearly equal runs of a round's questions. */
record Slice(int index, int count) {
    int[] of(int[] all) {
        return Arrays.copyOfRange(all, bound(index, all.length), bound(index + 1, all.length));
    }

    <T> List<T> of(List<T> all) {
        return all.subList(bound(index, all.size()), bound(index + 1, all.size()));
    }

    private int bound(int slice, int size) {
        return (int) ((long) size * slice / count);
    }
}
