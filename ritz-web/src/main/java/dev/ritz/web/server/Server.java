package dev.ritz.web.server;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.web.Assets;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.RequestLog;
import org.eclipse.jetty.server.handler.GracefulHandler;

/** A running server, as docs/server.md describes it. */
public final class Server implements AutoCloseable {
    private static final int MOST_CONNECTIONS = 2_000;
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(30);
    /** Cytoscape adds a style element of its own. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline';"
            + " connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private static final List<String> SCRIPTS =
            List.of("cytoscape.js", "dom.js", "network.js", "explanation.js", "client.js", "search.js", "page.js");

    private final Access access;
    private final ModelWatcher watcher;
    private final Metrics metrics = new Metrics();
    private final Javalin javalin;

    private record Health(String status, int modelVersion, boolean modelStale, int unrefreshedChanges) {}

    private Server(Path model, boolean live, Access access, Job job) {
        this.access = access;
        Path logFile = access.requestLog();
        RequestLog log =
                logFile == null ? metrics : new RequestLog.Collection(metrics, new AccessLog(logFile, job.progress()));
        watcher = new ModelWatcher(model, live, job);
        addGauges();
        javalin = Javalin.create(config -> {
            configure(config, log);
            route(config.routes, new Api(watcher::served, job.threads()), new Errors(job.progress()));
            Writes writes = new Writes(watcher.live(), job.progress());
            config.routes.post("/v1/links", writing(writes::links));
            config.routes.post("/v1/refresh", writing(writes::refresh));
        });
    }

    /** Returns once the model is ready and the port is open. Notes on the model file go to the job's progress. */
    public static Server start(Path model, Access access, Job job) {
        return start(new Server(model, /* live= */ false, access, job), access);
    }

    /** The same for a server that takes changes, and logs them in a folder beside the model. */
    public static Server startLive(Path model, Access access, Job job) {
        return start(new Server(model, /* live= */ true, access, job), access);
    }

    private static Server start(Server server, Access access) {
        try {
            server.javalin.start(access.address().getHostAddress(), access.port());
        } catch (JavalinException e) {
            server.watcher.close();
            throw new BadInputException(
                    Message.of(
                            "Cannot listen on %s:%s (%s); choose another {port} or {host}.",
                            access.host(),
                            access.port(),
                            String.valueOf(rootCause(e).getMessage())),
                    e);
        }
        server.watcher.start();
        return server;
    }

    private static Throwable rootCause(Throwable failure) {
        return failure.getCause() == null ? failure : rootCause(failure.getCause());
    }

    private static void configure(JavalinConfig config, RequestLog log) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.jetty.modifyServer(jetty -> {
            jetty.insertHandler(new GracefulHandler(new Bodies()));
            jetty.setRequestLog(log);
            jetty.setStopTimeout(TIME_TO_FINISH.toMillis());
            jetty.setErrorHandler(Errors::answerForJetty);
            jetty.addBean(new NetworkConnectionLimit(MOST_CONNECTIONS, jetty));
        });
    }

    private void route(RoutesConfig routes, Api api, Errors errors) {
        routes.before(this::admit);
        routes.beforeMatched(Metrics::matched);
        routes.exception(Exception.class, errors::answer);
        routes.exception(HttpResponseException.class, errors::answer);

        get(routes, "/v1/suggest", guarded(api::suggest));
        routes.post("/v1/suggest", guarded(api::suggest));
        get(routes, "/v1/score", guarded(api::score));
        routes.post("/v1/score", guarded(api::score));
        get(routes, "/v1/explain", guarded(api::explain));
        get(routes, "/v1/similar", guarded(api::similar));
        routes.post("/v1/similar", guarded(api::similar));
        get(routes, "/v1/audit", guarded(api::audit));
        get(routes, "/v1/vectors", guarded(api::vectors));
        get(routes, "/v1/nodes", guarded(api::nodes));
        get(routes, "/v1/neighbourhood", guarded(api::neighbourhood));
        get(routes, "/v1/model", guarded(api::model));

        get(routes, "/metrics", guarded(request -> metrics.scrape()));
        get(routes, "/health", this::health);
        get(routes, "/openapi.json", asset("openapi.json", Reply.JSON));
        get(routes, "/", asset("page.html", "text/html; charset=utf-8"));
        get(routes, "/ritz.css", asset("ritz.css", "text/css; charset=utf-8"));
        SCRIPTS.forEach(script -> get(routes, "/" + script, asset(script, "text/javascript; charset=utf-8")));
    }

    /** Left to itself, Javalin answers any HEAD with 200 and runs no handler. */
    private static void get(RoutesConfig routes, String path, Handler handler) {
        routes.get(path, handler);
        routes.head(path, handler);
    }

    private void admit(Context context) {
        context.header(Header.CONTENT_SECURITY_POLICY, POLICY)
                .header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff")
                .header(Header.CACHE_CONTROL, "no-store");
        access.checkHost(context.header(Header.HOST));
    }

    /** All that tells of the graph needs the token. */
    private Handler guarded(Function<Context, Reply> answer) {
        return context -> {
            access.checkToken(context.header(Header.AUTHORIZATION));
            answer.apply(context).send(context);
        };
    }

    private Handler writing(Function<Context, Reply> change) {
        return guarded(context -> {
            access.checkWrite(context::header);
            return change.apply(context);
        });
    }

    private static Handler asset(String name, String contentType) {
        return new Reply(contentType, Assets.text(name).getBytes(StandardCharsets.UTF_8))::send;
    }

    private void health(Context context) {
        ModelWatcher.State state = watcher.state();
        Reply.of(new Health(
                        "ok",
                        state.version(),
                        state.stale(),
                        watcher.served().model().network().changeCount()))
                .send(context);
    }

    private void addGauges() {
        metrics.gauge(
                "ritz.model.version",
                "How many versions of the model file have been loaded",
                () -> watcher.state().version());
        metrics.gauge(
                "ritz.model.stale",
                "1 while the model file is missing or damaged",
                () -> watcher.state().stale() ? 1 : 0);
        metrics.gauge(
                "ritz.unrefreshed.changes",
                "The changes that the tables do not know of yet",
                () -> watcher.served().model().network().changeCount());
    }

    /** The address of the page. */
    public URI uri() {
        return URI.create("http://" + access.host() + ":" + javalin.port() + "/");
    }

    /** Waits until another thread has closed this server. */
    public void await() throws InterruptedException {
        javalin.jettyServer().server().join();
    }

    /** Takes no more requests, and waits for those that have begun. */
    @Override
    public void close() {
        javalin.stop();
        watcher.close();
    }
}
