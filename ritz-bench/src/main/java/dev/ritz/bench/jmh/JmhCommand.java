package dev.ritz.bench.jmh;

import dev.ritz.kernel.Kernels;
import java.io.PrintWriter;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs the JMH benchmarks, and prints each beside its limit. JMH's own log goes to stderr. */
@Command(name = "jmh", description = "The kernels, extraction, Lanczos and a training step, against their limits.")
public final class JmhCommand implements Callable<Integer> {
    private static final String CLOCK = ClockBenchmark.class.getName();
    private static final TimeValue ITERATION = TimeValue.milliseconds(200);

    @Parameters(arity = "0..1", description = "A regular expression for the benchmarks to run (default: all).")
    private String pattern = ".*";

    @Option(
            names = "--flop-per-cycle",
            description = "A core's peak on floats: 32 with two 256-bit multiply-add units (default), 64 with 512-bit.")
    private int flopPerCycle = 32;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Override
    public Integer call() throws RunnerException {
        if (flopPerCycle < 1) {
            throw new ParameterException(spec.commandLine(), "--flop-per-cycle must be at least 1.");
        }
        Options options = new OptionsBuilder()
                .include(pattern)
                .include(CLOCK)
                .forks(1)
                // Compiling in the foreground ends the warm-up after the same work, however busy the machine is.
                .jvmArgsAppend("-Xbatch", "-Xmn32m")
                .warmupIterations(4)
                .warmupTime(ITERATION)
                .measurementIterations(4)
                .measurementTime(ITERATION)
                .shouldFailOnError(true)
                .build();
        print(new Runner(options, OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL)).run());
        return 0;
    }

    private void print(Collection<RunResult> results) {
        RunResult clock =
                results.stream().filter(JmhCommand::isClock).findFirst().orElseThrow();
        double gigahertz = total(clock, "cycles") / total(clock, "nanos");
        PrintWriter out = spec.commandLine().getOut();
        out.printf(
                Locale.ROOT,
                "%s; %.2f GHz; at most %.0f GFLOP/s a core%n%n",
                Kernels.ACTIVE.description(),
                gigahertz,
                gigahertz * flopPerCycle);
        out.println("| Benchmark | µs | GFLOP/s | Limit, µs | Share of the limit |");
        out.println("| --- | --- | --- | --- | --- |");
        results.stream().filter(result -> !isClock(result)).forEach(result -> {
            double micros = total(result, "nanos") / total(result, "items") / 1e3;
            double cycles = total(result, "cycles") + total(result, "floatFlop") / flopPerCycle;
            double limit = cycles / gigahertz / total(result, "items") / 1e3;
            out.printf(
                    Locale.ROOT,
                    "| %s | %.2f | %.1f | %.2f | %.0f%% |%n",
                    name(result.getParams()),
                    micros,
                    total(result, "flop") / total(result, "nanos"),
                    limit,
                    100 * limit / micros);
        });
        out.flush();
    }

    private static boolean isClock(RunResult result) {
        return result.getParams().getBenchmark().startsWith(CLOCK);
    }

    private static String name(BenchmarkParams params) {
        String method = params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
        return method
                + params.getParamsKeys().stream()
                        .map(key -> " " + params.getParam(key))
                        .collect(Collectors.joining());
    }

    /** A counter of {@link Work}, summed over the measured iterations. */
    private static double total(RunResult result, String counter) {
        return Objects.requireNonNull(result.getSecondaryResults().get(counter)).getScore();
    }
}
