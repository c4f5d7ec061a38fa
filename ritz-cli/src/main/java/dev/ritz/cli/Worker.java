package dev.ritz.cli;

import dev.ritz.LinkModel;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs requests side by side, and keeps their models warm. Requests and events are lines of JSON. Each event has the
 * {@code id} of its request, and the last has its {@code exit} code. The protocol is private to the Python package of
 * the same release.
 */
final class Worker implements AutoCloseable {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final int SECONDS_TO_STOP = 2;

    private final OutputStream events;
    private final Map<String, LinkModel> models = new ConcurrentHashMap<>();
    private final Map<Long, WorkerCall> running = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    /** The last that was put back is taken first, since it has the commands that are in use. */
    private final Deque<WorkerParser> idle = new ConcurrentLinkedDeque<>();

    enum Action {
        /** Runs {@code command}. Its model, if it makes one, is held under the name {@code model}. */
        RUN,
        /** Lists the options and parameters of {@code command}. */
        DESCRIBE,
        /** Holds the model in the file that is the one parameter. */
        LOAD,
        /** Writes {@code model} to the file that is the one parameter. */
        SAVE,
        /** Holds the model that is the one parameter, with tables that know of all its changes. */
        REFRESH,
        /** Interrupts the request of this id, which still sends its last event. */
        CANCEL,
        /** Lets go of the models that are the parameters. It has no events. */
        RELEASE
    }

    /** The {@code ids} are the types of an input's columns, as {@link IdTypes} takes them. */
    record Request(
            long id,
            Action action,
            String command,
            List<String> options,
            List<String> parameters,
            String model,
            Map<String, String> ids) {}

    Worker(OutputStream events) {
        this.events = events;
    }

    void accept(String line) {
        Request request = JSON.readValue(line, Request.class);
        switch (request.action()) {
            case CANCEL -> {
                WorkerCall call = running.get(request.id());
                if (call != null) {
                    call.cancel();
                }
            }
            case RELEASE -> request.parameters().forEach(models::remove);
            default -> {
                WorkerCall call = new WorkerCall(request, models, this::send);
                running.put(request.id(), call);
                threads.execute(() -> run(call, request.id()));
            }
        }
    }

    private void run(WorkerCall call, long id) {
        WorkerParser parser = Objects.requireNonNullElseGet(idle.pollFirst(), WorkerParser::new);
        Map<String, @Nullable Object> last = call.run(parser);
        idle.addFirst(parser);
        running.remove(id);
        send(last);
    }

    void send(Map<String, ?> event) {
        byte[] line = JSON.writeValueAsBytes(event);
        try {
            synchronized (events) {
                events.write(line);
                events.write('\n');
                events.flush();
            }
        } catch (IOException e) {
            throw new UncheckedIOException("The program that started Ritz has gone.", e);
        }
    }

    /** Gives what is running a moment to delete its half-written files. */
    @Override
    public void close() {
        threads.shutdownNow();
        try {
            threads.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
