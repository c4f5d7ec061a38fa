package dev.ritz.bench.load;

import dev.ritz.Ritz;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.HttpURLConnection;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "load",
        description = "Starts a server on loopback, has clients ask it without a pause, and checks every answer."
                + " Fails on a wrong answer or a growing heap.")
public final class LoadCommand implements Callable<Integer> {
    private static final int HEAP_SAMPLES = 6;
    /** Pools of buffers and threads fill up for a while. */
    private static final double MOST_GROWTH = 1.1;

    @Parameters(paramLabel = "MODEL", description = "A saved model.")
    private Path file;

    @Option(names = "--clients", description = "Default: ${DEFAULT-VALUE}.")
    private int clients = 32;

    @Option(names = "--seconds", description = "Default: ${DEFAULT-VALUE}, after a sixth as many to warm up.")
    private int seconds = 60;

    @Option(names = "--threads", description = "The server's (default: one for each core).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--seed")
    private long seed;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        try (Server server = Server.start(file, Access.loopback(), new Job(threads, Progress.SILENT))) {
            List<Exchange> exchanges = Exchange.sample(Ritz.load(file, Job.SERIAL), server.uri(), seed);
            SplittableRandom random = new SplittableRandom(seed);
            Tally warmUp = new Tally();
            Tally tally = new Tally();
            press(exchanges, random, warmUp);

            long nanoseconds = 0;
            long[] heap = new long[HEAP_SAMPLES];
            for (int sample = 0; sample < HEAP_SAMPLES; sample++) {
                nanoseconds += press(exchanges, random, tally);
                heap[sample] = liveKibibytes();
            }
            long wrong = warmUp.wrong() + tally.wrong();
            System.out.printf(
                    Locale.ROOT,
                    "right %d, wrong %d, refused %d%n%.0f answers a second; median %.1f ms, 99th percentile %.1f ms%n"
                            + "live heap in KiB: %s%n",
                    tally.right(),
                    wrong,
                    tally.refused(),
                    tally.right() / (nanoseconds / 1e9),
                    tally.milliseconds(0.5),
                    tally.milliseconds(0.99),
                    Arrays.toString(heap));
            return wrong == 0 && tally.right() > 0 && heap[HEAP_SAMPLES - 1] <= MOST_GROWTH * heap[0] ? 0 : 1;
        }
    }

    /** Runs the clients until it is time to weigh the heap, and returns the nanoseconds that they took. */
    private long press(List<Exchange> exchanges, SplittableRandom random, Tally tally)
            throws InterruptedException, ExecutionException {
        long start = System.nanoTime();
        long end = start + TimeUnit.SECONDS.toNanos(seconds) / HEAP_SAMPLES;
        ExecutorService pool = Executors.newFixedThreadPool(clients);
        try {
            List<Future<?>> running = new ArrayList<>();
            for (int client = 0; client < clients; client++) {
                SplittableRandom own = random.split();
                running.add(pool.submit(() -> {
                    do {
                        ask(exchanges.get(own.nextInt(exchanges.size())), tally);
                    } while (System.nanoTime() - end < 0);
                    return null;
                }));
            }
            for (Future<?> client : running) {
                client.get();
            }
        } finally {
            pool.shutdownNow();
        }
        return System.nanoTime() - start;
    }

    /** A dropped request ends the run with its exception. */
    private void ask(Exchange exchange, Tally tally) throws IOException, InterruptedException {
        long start = System.nanoTime();
        HttpResponse<byte[]> response = http.send(exchange.request(), HttpResponse.BodyHandlers.ofByteArray());
        if (response.statusCode() == HttpURLConnection.HTTP_UNAVAILABLE) {
            tally.addRefused();
        } else if (response.statusCode() == HttpURLConnection.HTTP_OK
                && Arrays.equals(response.body(), exchange.answer())) {
            tally.addRight(System.nanoTime() - start);
        } else {
            tally.addWrong();
        }
    }

    private static long liveKibibytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 10;
    }
}
