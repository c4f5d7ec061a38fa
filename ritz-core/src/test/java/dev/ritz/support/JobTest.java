package dev.ritz.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JobTest {
    private final Job job = new Job(3, Progress.SILENT);

    @Test
    void nestedRangesCoverEachIndexOnce() {
        AtomicIntegerArray visits = new AtomicIntegerArray(1009);
        job.forRanges(1009, 100, (from, to) -> job.forEach(to - from, i -> visits.incrementAndGet(from + i)));
        assertThat(IntStream.range(0, 1009).map(visits::get)).containsOnly(1);
    }

    @Test
    void resultsComeInTaskOrder() {
        assertThat(job.map(5, i -> i * i)).containsExactly(0, 1, 4, 9, 16);
    }

    @Test
    void aFailureReachesTheCallerUnchanged() {
        BadInputException failure = new BadInputException("No.");
        assertThatThrownBy(() -> job.forEach(100, i -> {
                    if (i == 57) {
                        throw failure;
                    }
                }))
                .isSameAs(failure);
    }
}
