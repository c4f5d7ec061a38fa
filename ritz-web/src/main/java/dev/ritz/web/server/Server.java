package dev.ritz.web.server;

import dev.ritz.LinkModel;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.web.Assets;
import dev.ritz.web.Scripts;
import dev.ritz.web.upload.Recipe;
import dev.ritz.web.upload.Uploads;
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
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.RequestLog;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.jspecify.annotations.Nullable;

/** A running server, as docs/server.md describes it. */
public final class Server implements AutoCloseable {
    private static final int MOST_CONNECTIONS = 2_000;
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(30);
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self';"
            + " connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private static final String SCRIPT = "text/javascript; charset=utf-8";

    private final Access access;
    private final ModelSource source;
    private final @Nullable Uploads uploads;
    private final Metrics metrics = new Metrics();
    private final Javalin javalin;

    private record Health(String status, int modelVersion, boolean modelStale, int unrefreshedChanges) {}

    /** The source is opened last, since that may take long and must be closed again. */
    private Server(Supplier<ModelSource> opening, @Nullable Uploads uploads, Access access, Job job) {
        this.access = access;
        this.uploads = uploads;
        Path logFile = access.requestLog();
        RequestLog log =
                logFile == null ? metrics : new RequestLog.Collection(metrics, new AccessLog(logFile, job.progress()));
        source = opening.get();
        addGauges();
        javalin = Javalin.create(config -> {
            configure(config, log);
            route(config.routes, new Answering(source, job.threads()), new Errors(job.progress()));
            if (uploads != null) {
                route(config.routes, new UploadApi(uploads));
            }
            Writes writes = new Writes(source.live(), job.progress());
            config.routes.post("/v1/links", writing(writes::links));
            config.routes.post("/v1/refresh", writing(writes::refresh));
        });
    }

    /** Returns once the model is ready and the port is open. Notes on the model file go to the job's progress. */
    public static Server start(Path model, Access access, Job job) {
        return start(new Server(() -> new ModelWatcher(model, /* isLive= */ false, job), null, access, job), access);
    }

    /** The same for a server that takes changes, and logs them in a folder beside the model. */
    public static Server startLive(Path model, Access access, Job job) {
        return start(new Server(() -> new ModelWatcher(model, /* isLive= */ true, job), null, access, job), access);
    }

    /** The same for a model that is trained first. The port is taken before, so that no training is lost for want of it. */
    public static Server startTraining(String name, Supplier<LinkModel> training, Access access, Job job) {
        TrainedModel source = new TrainedModel();
        Server server = start(new Server(() -> source, null, access, job), access);
        try {
            LinkModel model = training.get();
            model.prepare();
            source.serve(name, model);
        } catch (RuntimeException | Error e) {
            server.close();
            throw e;
        }
        return server;
    }

    /** Returns at once, with a server that has no model until its page sends a graph. No other takes uploads. */
    public static Server startForUploads(Recipe.Parser parser, Access access, Job job) {
        TrainedModel source = new TrainedModel();
        return start(new Server(() -> source, new Uploads(parser, job, source), access, job), access);
    }

    private static Server start(Server server, Access access) {
        try {
            server.javalin.start(access.address().getHostAddress(), access.port());
        } catch (JavalinException e) {
            server.source.close();
            throw new BadInputException(
                    Message.of(
                            "Cannot listen on %s:%s (%s); choose another {port} or {host}.",
                            access.host(),
                            access.port(),
                            String.valueOf(ExceptionUtils.getRootCause(e).getMessage())),
                    e);
        }
        server.source.start();
        return server;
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

    private void route(RoutesConfig routes, Answering answering, Errors errors) {
        Api api = new Api(answering);
        PageApi page = new PageApi(source, answering, uploads != null);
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
        get(routes, "/v1/nodes", guarded(page::nodes));
        get(routes, "/v1/neighbourhood", guarded(page::neighbourhood));
        get(routes, "/v1/about", guarded(page::about));
        get(routes, "/v1/listing", guarded(page::listing));
        get(routes, "/v1/links", guarded(page::links));
        routes.post("/v1/marks", guarded(page::marks));
        get(routes, "/v1/model", guarded(api::model));

        get(routes, "/metrics", guarded(request -> metrics.scrape()));
        get(routes, "/health", this::health);
        get(routes, "/openapi.json", asset(Assets.text("openapi.json"), Reply.JSON));
        get(routes, "/", asset(Assets.text("page.html"), "text/html; charset=utf-8"));
        get(routes, "/ritz.css", asset(Assets.text("ritz.css"), "text/css; charset=utf-8"));
        get(routes, "/d3.js", asset(Assets.d3(), SCRIPT));
        get(routes, "/page.js", asset(Scripts.bundle("page/main.js"), SCRIPT));
    }

    private void route(RoutesConfig routes, UploadApi api) {
        get(routes, "/v1/upload", writing(api::status));
        routes.delete("/v1/upload", writing(api::clear));
        routes.post("/v1/upload/file", writing(api::receive));
        routes.delete("/v1/upload/file", writing(api::remove));
        routes.post("/v1/upload/read", writing(api::read));
        routes.post("/v1/upload/train", writing(api::train));
        routes.post("/v1/upload/cancel", writing(api::cancel));
        get(routes, "/v1/upload/model", writing(api::model));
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

    private static Handler asset(String text, String contentType) {
        return new Reply(contentType, text.getBytes(StandardCharsets.UTF_8))::send;
    }

    private void health(Context context) {
        ModelSource.State state = source.state();
        Reply.of(new Health("ok", state.version(), state.stale(), unrefreshedChanges()))
                .send(context);
    }

    private int unrefreshedChanges() {
        Served served = source.served();
        return served == null ? 0 : served.model().network().changeCount();
    }

    private void addGauges() {
        metrics.gauge(
                "ritz.model.version",
                "How many versions of the model file have been loaded",
                () -> source.state().version());
        metrics.gauge(
                "ritz.model.stale",
                "1 while the model file is missing or damaged",
                () -> source.state().stale() ? 1 : 0);
        metrics.gauge(
                "ritz.unrefreshed.changes", "The changes that the tables do not know of yet", this::unrefreshedChanges);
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
        if (uploads != null) {
            uploads.close();
        }
        source.close();
    }
}
