package dev.ritz.cli;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.explain.Explanation;
import dev.ritz.explain.ExplanationText;
import dev.ritz.graph.Network;
import dev.ritz.io.output.Rows;
import dev.ritz.support.AtomicFile;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;

/** One request to a {@link Worker}: the host of its command, and the source of its events. */
final class WorkerCall implements Host {
    private static final int CELLS_AN_EVENT = 50_000;

    private final Worker.Request request;
    private final Map<String, LinkModel> models;
    private final Consumer<Map<String, ?>> events;
    private final Progress progress = new WorkerProgress(this::send);

    /** The last event, which grows as the command runs. */
    private final Map<String, @Nullable Object> result = new HashMap<>();

    private @Nullable Thread thread;
    private boolean cancelled;

    WorkerCall(Worker.Request request, Map<String, LinkModel> models, Consumer<Map<String, ?>> events) {
        this.request = request;
        this.models = models;
        this.events = events;
    }

    /** Returns the last event. */
    Map<String, @Nullable Object> run(WorkerParser parser) {
        Terminal terminal = parser.terminalFor(line -> send("said", line));
        runOn(Thread.currentThread());
        try {
            result.put("exit", act(parser));
        } catch (RuntimeException | Error e) {
            // Whatever goes wrong, the program must not be left waiting.
            result.put("exit", new Failures(terminal).report(e, /* debug= */ false));
        }
        runOn(null);
        result.put("id", request.id());
        return result;
    }

    private int act(WorkerParser parser) {
        Job job = new Job(Runtime.getRuntime().availableProcessors(), progress);
        switch (request.action()) {
            case DESCRIBE -> result.put("arguments", parser.describe(request.command()));
            case LOAD -> hold(Ritz.loadCopy(Path.of(parameter()), job));
            case REFRESH -> {
                LinkModel refreshed = held(parameter(), job).orElseThrow().refreshed();
                refreshed.prepare();
                hold(refreshed);
            }
            case SAVE -> {
                Path file = Path.of(parameter());
                AtomicFile.requireWritable(file);
                Extensions.requireModel("The model", file);
                held(request.model(), job).orElseThrow().save(file);
            }
            default -> {
                return parser.execute(request, this);
            }
        }
        return ExitCode.OK;
    }

    private String parameter() {
        return request.parameters().get(0);
    }

    private synchronized void runOn(@Nullable Thread running) {
        thread = running;
        if (cancelled) {
            cancel();
        }
    }

    synchronized void cancel() {
        cancelled = true;
        if (thread != null) {
            thread.interrupt();
        }
    }

    private void send(String kind, Object content) {
        events.accept(Map.of("id", request.id(), kind, content));
    }

    private void hold(LinkModel model) {
        models.put(request.model(), model);
        result.put("name", model.name());
        result.put("ids", IdTypes.of(model.network()));
    }

    @Override
    public Progress progress(Terminal terminal) {
        return progress;
    }

    @Override
    public Optional<LinkModel> held(String argument, Job job) {
        return Optional.ofNullable(models.get(argument)).map(model -> model.using(job));
    }

    @Override
    public void keep(LinkModel model, Path out) {
        if (!out.toString().equals(request.model())) {
            model.save(out);
        }
        hold(model);
    }

    @Override
    public Network seen(Network network) {
        Network typed = IdTypes.addedTo(network, request.ids());
        IdTypes types = IdTypes.of(typed);
        if (types != null) {
            result.put("ids", types);
        }
        return typed;
    }

    @Override
    public boolean takesRows() {
        return true;
    }

    @Override
    public void take(Rows rows, @Nullable Object document) {
        List<List<@Nullable Object>> batch = new ArrayList<>();
        for (List<@Nullable Object> row : rows.rows()) {
            batch.add(row);
            if (batch.size() * row.size() >= CELLS_AN_EVENT) {
                Job.stopIfInterrupted();
                send("rows", batch);
                batch.clear();
            }
        }
        result.put("rows", batch);
        result.put("columns", rows.columns());
        result.put("types", rows.types());
        if (document instanceof Explanation why) {
            result.put("explanation", why);
            result.put("lines", ExplanationText.lines(why));
        }
    }
}
