package dev.ritz.web.upload;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.io.Reading;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Spelling;
import dev.ritz.web.view.GraphName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The one graph that a server holds from its page: its files, the training on them, and the model. */
public final class Uploads implements AutoCloseable {
    /** The size of a file. The files of a graph, and what is made of them, must fit in the heap. */
    public static final int MOST_BYTES = 64 << 20;

    private static final long MILLISECONDS_TO_STOP = 10_000;

    private final Recipe.Parser parser;
    private final Job job;
    private final Host host;

    private final Map<Role, UploadedFile> arriving = new EnumMap<>(Role.class);
    private final Map<Role, UploadedFile> files = new EnumMap<>(Role.class);
    private Choices choices = Choices.NONE;
    private @Nullable Run run;
    private @Nullable Trained trained;
    private String outcome = "";
    private String failure = "";

    /** Whatever answers questions from the model. */
    public interface Host {
        void serve(String name, LinkModel prepared);

        void serveNothing();
    }

    /**
     * How things stand.
     *
     * @param files their names, by their roles
     * @param training null unless it is going on
     * @param outcome of the last training: trained, cancelled or failed; otherwise empty
     */
    public record Status(
            int limit,
            Map<String, String> files,
            List<String> options,
            TrainingProgress.@Nullable Step training,
            String outcome,
            String failure,
            @Nullable Offer model) {}

    /** The name of the model's file, and the command that makes it. */
    public record Offer(String file, String command) {}

    private record Trained(LinkModel model, Offer offer) {}

    private record Run(Thread thread, TrainingProgress progress) {}

    /** The files and the options as they were at one moment. */
    private record Order(Map<Role, UploadedFile> files, Recipe recipe, String name, Offer offer) {}

    public Uploads(Recipe.Parser parser, Job job, Host host) {
        this.parser = parser;
        this.job = job;
        this.host = host;
    }

    public synchronized Status status() {
        Map<String, String> names = new TreeMap<>();
        files.forEach((role, file) -> names.put(role.word(), file.name()));
        return new Status(
                MOST_BYTES,
                names,
                choices.options(),
                run == null ? null : run.progress.now(),
                outcome,
                failure,
                trained == null ? null : trained.offer);
    }

    /** Takes the next piece of a file, which replaces the earlier one of its role only once it is whole. */
    public synchronized void receive(Role role, String name, int size, int offset, byte[] piece) {
        requireIdle();
        UploadedFile file = offset == 0 ? new UploadedFile(name, size) : arriving.get(role);
        if (file == null) {
            throw UploadedFile.outOfOrder();
        }
        file.append(name, size, offset, piece);
        arriving.put(role, file);
        if (file.isWhole()) {
            remove(role);
            files.put(role, file);
        }
    }

    public synchronized void remove(Role role) {
        requireIdle();
        arriving.remove(role);
        if (files.remove(role) != null) {
            choices = role == Role.LINKS ? Choices.NONE : choices.withoutNodeColumns();
        }
        end("", "");
    }

    private void requireIdle() {
        if (run != null) {
            throw new BadInputException("A model is being trained; wait for it, or cancel it.");
        }
    }

    private synchronized Order order(List<String> options) {
        requireIdle();
        UploadedFile links = files.get(Role.LINKS);
        if (links == null) {
            throw new BadInputException("No file of links has been sent.");
        }
        Choices given = new Choices(options);
        Recipe recipe = parser.parse(given.options());
        choices = given;
        String name = GraphName.withoutExtension(links.name());
        return new Order(
                Map.copyOf(files), recipe, name, new Offer(name + ".ritz", given.command(files, name + ".ritz")));
    }

    public Preview preview(List<String> options) {
        Order order = order(options);
        UploadReading read = UploadReading.of(order.files, order.recipe.reading());
        Reading reading = read.reading();
        return new Preview(
                read.table(),
                reading == null ? null : Preview.Outline.of(reading),
                read.notes(),
                read.problem(),
                order.offer.command);
    }

    /** Returns at once. The earlier model is served until the new one is ready. */
    public synchronized void train(List<String> options) {
        Order order = order(options);
        TrainingProgress progress = new TrainingProgress();
        Thread thread = new Thread(() -> train(order, new Job(job.threads(), progress)), "upload-training");
        thread.setDaemon(true);
        end("", "");
        run = new Run(thread, progress);
        thread.start();
    }

    private void train(Order order, Job reporting) {
        try {
            UploadReading read = UploadReading.of(order.files, order.recipe.reading());
            Reading reading = read.reading();
            if (reading == null) {
                throw new BadInputException(read.problem());
            }
            LinkModel model = Ritz.train(reading.network(), order.recipe.trainer(), reporting);
            model.prepare();
            keep(order, model.using(job.silent()));
        } catch (RuntimeException | Error e) {
            fail(e);
        }
    }

    /** Cancelling holds the same lock, so a model is either served or cancelled. */
    private synchronized void keep(Order order, LinkModel model) {
        Job.stopIfInterrupted();
        host.serve(order.name, model);
        trained = new Trained(model, order.offer);
        end("trained", "");
    }

    private synchronized void fail(Throwable cause) {
        if (cause instanceof CancellationException || Thread.currentThread().isInterrupted()) {
            end("cancelled", "");
        } else if (cause instanceof BadInputException refusal) {
            end("failed", refusal.sentence().spelled(Spelling.OPTION));
        } else if (cause instanceof OutOfMemoryError) {
            end("failed", "Ritz ran out of memory; take the quickest method, or start it with more.");
        } else {
            job.progress().note("Training failed unexpectedly (" + cause + ").");
            end("failed", "Training failed unexpectedly.");
        }
    }

    private void end(String how, String why) {
        run = null;
        outcome = how;
        failure = why;
    }

    public synchronized void cancel() {
        if (run != null) {
            run.thread.interrupt();
        }
    }

    /** The bytes of the model's file. */
    public byte[] modelFile() {
        LinkModel model = model();
        try (TemporaryFolder folder = new TemporaryFolder()) {
            Path file = folder.file("model.ritz");
            model.save(file);
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException("Could not write the model in the temporary folder.", e);
        }
    }

    private synchronized LinkModel model() {
        if (trained == null) {
            throw new BadInputException("No model has been trained yet.");
        }
        return trained.model;
    }

    /** Forgets the files and the model. */
    public synchronized void clear() {
        List.of(Role.values()).forEach(this::remove);
        trained = null;
        host.serveNothing();
    }

    private synchronized @Nullable Thread trainingThread() {
        return run == null ? null : run.thread;
    }

    /** Waits for a training to stop, since it may have files to delete. */
    @Override
    public void close() {
        Thread thread = trainingThread();
        if (thread != null) {
            thread.interrupt();
            try {
                thread.join(MILLISECONDS_TO_STOP);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
