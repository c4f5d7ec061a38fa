package dev.ritz.model;

/**
 * How a {@link TrainingLoop} steps.
 *
 * @param shardSize examples in one task. A batch is cut into tasks by this alone, so threads change no sum. A batch
 *     that is one task gets all threads for its matrix products instead.
 * @param annealed whether the rate falls linearly to zero over the epochs
 * @param checkEvery epochs between two validations
 * @param patience validations without a new best after which training stops
 */
public record Schedule(
        long seed,
        int epochs,
        int batchSize,
        int shardSize,
        double rate,
        boolean annealed,
        double weightDecay,
        int checkEvery,
        int patience) {
    /** The epochs, batch size and rate of the settings; one task a batch, a steady rate, no decay, endless patience. */
    public static Schedule of(Settings settings) {
        return of(
                settings.seed(),
                settings.get(Setting.EPOCHS),
                settings.get(Setting.BATCH_SIZE),
                settings.get(Setting.LEARNING_RATE));
    }

    public static Schedule of(long seed, int epochs, int batchSize, double rate) {
        return new Schedule(seed, epochs, batchSize, Integer.MAX_VALUE, rate, false, 0, 1, Integer.MAX_VALUE);
    }

    public Schedule inShardsOf(int size) {
        return new Schedule(seed, epochs, batchSize, size, rate, annealed, weightDecay, checkEvery, patience);
    }

    public Schedule withAnnealing() {
        return new Schedule(seed, epochs, batchSize, shardSize, rate, true, weightDecay, checkEvery, patience);
    }

    public Schedule withWeightDecay(double decay) {
        return new Schedule(seed, epochs, batchSize, shardSize, rate, annealed, decay, checkEvery, patience);
    }

    public Schedule validating(int everyEpochs, int timesWithoutGain) {
        return new Schedule(
                seed, epochs, batchSize, shardSize, rate, annealed, weightDecay, everyEpochs, timesWithoutGain);
    }
}
