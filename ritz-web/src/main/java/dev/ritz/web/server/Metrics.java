package dev.ritz.web.server;

import io.javalin.http.Context;
import io.javalin.router.Endpoint;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.RequestLog;
import org.eclipse.jetty.server.Response;

/** What Prometheus reads at {@code /metrics}. It hears of requests from Jetty, so those refused before any route count too. */
final class Metrics implements RequestLog {
    private static final String ROUTE = Metrics.class.getName();
    private static final Duration[] BUCKETS = LongStream.of(1, 5, 25, 100, 500, 2_500, 10_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    Metrics() {
        new JvmMemoryMetrics().bindTo(registry);
        new UptimeMetrics().bindTo(registry);
    }

    void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder(name, value).description(description).register(registry);
    }

    /** Only a path that has a route becomes a label, so that no client can make series without end. */
    static void matched(Context request) {
        Endpoint route = request.endpoints().matchedHttpEndpoint();
        if (route != null) {
            request.req().setAttribute(ROUTE, route.path);
        }
    }

    @Override
    public void log(Request request, Response response) {
        Timer.builder("ritz.requests")
                .description("The time from a request's first byte to the end of its answer")
                .tag("path", request.getAttribute(ROUTE) instanceof String route ? route : "other")
                .tag("status", String.valueOf(response.getStatus()))
                .serviceLevelObjectives(BUCKETS)
                .register(registry)
                .record(Duration.ofNanos(System.nanoTime() - request.getBeginNanoTime()));
    }

    Reply scrape() {
        return new Reply(
                "text/plain; version=0.0.4; charset=utf-8", registry.scrape().getBytes(StandardCharsets.UTF_8));
    }
}
