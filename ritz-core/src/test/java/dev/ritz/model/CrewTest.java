package dev.ritz.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.Phaser;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrewTest {
    @Test
    void everyTaskRunsOnceInALaneThatWasAllowed() {
        try (Crew crew = new Crew(4)) {
            for (int loop = 0; loop < 2000; loop++) {
                int[] runs = new int[1 + loop % 7];
                int lanes = 1 + loop % 5;
                crew.forEach(runs.length, lanes, (index, lane) -> runs[index] += lane < Math.min(4, lanes) ? 1 : 9);
                assertThat(runs).containsOnly(1);
            }
        }
    }

    @Test
    void sleepersAreWokenAndHelpersEndWithTheCrew() throws InterruptedException {
        Thread[] threads = new Thread[2];
        try (Crew crew = new Crew(2)) {
            for (int loop = 0; loop < 3; loop++) {
                Phaser both = new Phaser(2);
                crew.forEach(2, 2, (index, lane) -> {
                    both.arriveAndAwaitAdvance();
                    LockSupport.parkNanos(lane * 5_000_000L);
                    threads[lane] = Thread.currentThread();
                });
                Thread.sleep(5);
            }
        }
        assertThat(threads[0]).isSameAs(Thread.currentThread());
        threads[1].join();
    }

    @Test
    void aHelpersFailureIsThrownToTheCaller() {
        RuntimeException failure = new IllegalStateException();
        Phaser both = new Phaser(2);
        try (Crew crew = new Crew(2)) {
            assertThatThrownBy(() -> crew.forEach(2, 2, (index, lane) -> {
                        both.arriveAndAwaitAdvance();
                        if (lane == 1) {
                            throw failure;
                        }
                    }))
                    .isSameAs(failure);
        }
    }
}
