package dev.ritz.bench;

import java.lang.management.ManagementFactory;
import java.time.Duration;

/** CPU time, which unlike the clock hardly depends on what else the machine is doing. */
public final class CpuTime {
    private CpuTime() {}

    public static long threadNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    /** The compiler and the collector count too. */
    static Duration ofProcess() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
