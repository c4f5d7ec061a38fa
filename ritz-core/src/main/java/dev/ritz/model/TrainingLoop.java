package dev.ritz.model;

import dev.ritz.nn.Adam;
import dev.ritz.nn.Gradients;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.nn.Weights;
import dev.ritz.nn.Workspace;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.support.Orders;
import dev.ritz.support.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Minimises the mean loss of shuffled batches with Adam, and keeps the weights that validate best. */
public final class TrainingLoop {
    /** Each shard has its own copy of the gradients, so a huge batch gets larger shards, not more. */
    private static final int MOST_SHARDS = 16;

    private static final int PROGRESS_STEPS_PER_EPOCH = 100;

    private final Parameters parameters;
    private final Schedule schedule;
    private final Job job;
    private final Adam adam;
    private final SplittableRandom random;
    private final List<Gradients> shards = new ArrayList<>();
    private final List<Workspace> workspaces = new ArrayList<>();

    public TrainingLoop(Parameters parameters, Schedule schedule, Job job) {
        this.parameters = parameters;
        this.schedule = schedule;
        this.job = job;
        adam = new Adam(parameters, schedule.weightDecay());
        random = Hashing.random(schedule.seed(), "training");
    }

    /**
     * Trains.
     *
     * @param epochs the examples of each epoch, counted from 0
     * @param quality how well the present parameters do on validation pairs, higher being better; without it, the last
     *     weights are returned
     */
    public Weights run(IntFunction<Examples> epochs, @Nullable DoubleSupplier quality) {
        Weights best = null;
        double bestQuality = Double.NEGATIVE_INFINITY;
        int checksWithoutGain = 0;
        try (Progress.Stage stage =
                job.progress().begin("Training", (long) PROGRESS_STEPS_PER_EPOCH * schedule.epochs())) {
            for (int epoch = 0; epoch < schedule.epochs() && checksWithoutGain < schedule.patience(); epoch++) {
                runEpoch(epoch, epochs.apply(epoch), stage);
                if (quality != null && ((epoch + 1) % schedule.checkEvery() == 0 || epoch + 1 == schedule.epochs())) {
                    double reached = quality.getAsDouble();
                    checksWithoutGain = reached > bestQuality ? 0 : checksWithoutGain + 1;
                    if (reached >= bestQuality) {
                        bestQuality = reached;
                        best = parameters.snapshot();
                    }
                }
            }
        }
        return best == null ? parameters.snapshot() : best;
    }

    private void runEpoch(int epoch, Examples examples, Progress.Stage stage) {
        int[] order = Orders.shuffled(examples.count(), random);
        long reported = 0;
        for (int from = 0; from < order.length; ) {
            int to = from + Math.min(schedule.batchSize(), order.length - from);
            double elapsed = (epoch + (double) from / order.length) / schedule.epochs();
            List<Gradients> terms = gradientOf(examples, Arrays.copyOfRange(order, from, to));
            adam.step(
                    terms,
                    schedule.rate() * (schedule.annealed() ? 1 - elapsed : 1),
                    // The threads that made the terms have them in their caches, and no others are awake.
                    new Job(Math.min(job.threads(), terms.size()), Progress.SILENT));
            long done = (long) PROGRESS_STEPS_PER_EPOCH * to / order.length;
            if (done > reported) {
                stage.advance(done - reported);
                reported = done;
            }
            from = to;
        }
    }

    /** The gradient of the mean loss, as a term for each shard. */
    private List<Gradients> gradientOf(Examples examples, int[] batch) {
        int count = Math.min(MOST_SHARDS, (batch.length - 1) / schedule.shardSize() + 1);
        while (shards.size() < count) {
            shards.add(new Gradients(parameters));
            workspaces.add(new Workspace());
        }
        long noise = random.nextLong();
        // Adam clears a single term, so a large model that is never sharded is not cleared twice.
        boolean termsAreStale = shards.size() > 1;
        job.forEachInLane(count, (shard, lane) -> {
            if (termsAreStale) {
                shards.get(shard).clear();
            }
            Tape tape = Tape.forTraining(
                    shards.get(shard),
                    Hashing.of(noise, shard),
                    count == 1 ? job.silent() : Job.SERIAL,
                    workspaces.get(lane));
            int from = (int) ((long) batch.length * shard / count);
            int to = (int) ((long) batch.length * (shard + 1) / count);
            Tensor loss = examples.loss().of(tape, Arrays.copyOfRange(batch, from, to));
            if (!Float.isFinite(loss.values()[0])) {
                throw new BadInputException(
                        Message.of("Training diverged; try a {learning-rate} below %s.", schedule.rate()));
            }
            tape.backward(loss, 1f / batch.length);
        });
        return shards.subList(0, count);
    }
}
