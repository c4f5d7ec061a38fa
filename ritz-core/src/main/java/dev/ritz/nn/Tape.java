package dev.ritz.nn;

import dev.ritz.kernel.Matrix;
import dev.ritz.support.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One forward pass, recorded so that it can be run backwards. An operation computes its value and calls {@link #record}
 * with the step that passes its gradient on. Not thread-safe: each task has its own.
 */
public final class Tape {
    private final @Nullable Gradients gradients;
    private final SplittableRandom random;
    private final Job job;
    private final @Nullable Workspace workspace;
    private final List<Step> steps = new ArrayList<>();

    private record Step(Tensor result, Consumer<Matrix> backward) {}

    private Tape(@Nullable Gradients gradients, long seed, Job job, @Nullable Workspace workspace) {
        this.workspace = workspace;
        this.gradients = gradients;
        this.random = new SplittableRandom(seed);
        this.job = job;
    }

    /** A tape that records nothing and has dropout off. */
    public static Tape forScoring(Job job) {
        return new Tape(null, 0, job, null);
    }

    /** A tape whose backward pass adds to {@code gradients}. */
    public static Tape forTraining(Gradients gradients, long seed, Job job) {
        return new Tape(gradients, seed, job, null);
    }

    /** The same in reused memory, which spoils the tensors of the last tape that had it. */
    public static Tape forTraining(Gradients gradients, long seed, Job job, Workspace workspace) {
        workspace.reclaim();
        return new Tape(gradients, seed, job, workspace);
    }

    public boolean training() {
        return gradients != null;
    }

    /** The source of dropout masks and other noise. */
    public SplittableRandom random() {
        return random;
    }

    /** The threads that a large operation may use. */
    public Job job() {
        return job;
    }

    /** A matrix of zeros that lasts as long as this pass. */
    public Matrix zeros(int rows, int columns) {
        return workspace == null ? new Matrix(rows, columns) : workspace.matrix(rows, columns, /* cleared= */ true);
    }

    /** The same with any content, for a result that overwrites all of it. */
    public Matrix matrix(int rows, int columns) {
        return workspace == null ? new Matrix(rows, columns) : workspace.matrix(rows, columns, /* cleared= */ false);
    }

    /** An array of at least this length and of any content, which lasts as long as this pass. */
    public float[] floats(int least) {
        return workspace == null ? new float[least] : workspace.floats(least);
    }

    /** See {@link #floats}. */
    public int[] ints(int least) {
        return workspace == null ? new int[least] : workspace.ints(least);
    }

    public Tensor constant(Matrix value) {
        return new Tensor(this, value, false, null);
    }

    public Tensor of(Parameter parameter) {
        return gradients == null
                ? constant(parameter.value())
                : new Tensor(this, parameter.value(), true, gradients.of(parameter));
    }

    /**
     * Makes the result of an operation.
     *
     * @param backward given the result's gradient, adds to the gradient of each tracked input; not called if none is
     */
    public Tensor record(Matrix value, Consumer<Matrix> backward, Tensor... inputs) {
        for (Tensor input : inputs) {
            if (input.tracked()) {
                Tensor result = new Tensor(this, value, true, null);
                steps.add(new Step(result, backward));
                return result;
            }
        }
        return constant(value);
    }

    /** Adds the gradient of {@code scale} times a 1 x 1 loss to this tape's gradients. */
    public void backward(Tensor loss, float scale) {
        if (loss.values().length != 1) {
            throw new IllegalArgumentException("A loss is one number, not " + loss.value());
        }
        loss.gradient().values()[0] += scale;
        // Steps are dropped as they are done, which frees their matrices.
        while (!steps.isEmpty()) {
            Step step = steps.remove(steps.size() - 1);
            if (step.result().reachesLoss()) {
                step.backward().accept(step.result().gradient());
            }
        }
    }
}
