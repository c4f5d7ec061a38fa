package dev.ritz.bench;

import java.util.concurrent.Callable;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Runs the JMH benchmarks. */
@Command(name = "jmh", description = "Microbenchmarks, such as the kernels' GFLOP/s on both paths.")
final class JmhCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", description = "A regular expression for the benchmarks to run (default: all).")
    private String pattern = ".*";

    @Override
    public Integer call() throws RunnerException {
        new Runner(new OptionsBuilder().include(pattern).build()).run();
        return 0;
    }
}
