package dev.ritz.signrank;

import dev.ritz.kernel.Kernels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Limited-memory BFGS with a backtracking line search (Nocedal and Wright, 2006, algorithms 7.4 and 3.1). Its arrays
 * are reused, since the time of a step goes into moving them through the cache.
 */
final class Lbfgs {
    private static final Kernels KERNELS = Kernels.ACTIVE;
    private static final int MEMORY = 6;
    private static final int MOST_HALVINGS = 20;
    private static final double SUFFICIENT_DECREASE = 1e-4;

    private final Objective objective;
    private final float[] preconditioner;
    /** The oldest first. */
    private final List<Secant> history = new ArrayList<>();

    private final float[] point;
    private final float[] gradient;
    private final float[] direction;
    private float[] trial;
    private float[] trialGradient;
    private double value;

    /** A function to minimise. */
    @FunctionalInterface
    interface Objective {
        /** The value at a point; the gradient there is written to the second array. */
        double at(float[] point, float[] gradient);
    }

    /** A step, the change of gradient along it, and their inner product. */
    private record Secant(float[] step, float[] change, float curvature) {}

    /**
     * Starts at a point, which it then moves in place.
     *
     * @param preconditioner a guess at the diagonal of the inverse Hessian, up to a factor
     */
    Lbfgs(Objective objective, float[] point, float[] preconditioner) {
        this.preconditioner = preconditioner;
        this.objective = objective;
        this.point = point;
        gradient = new float[point.length];
        direction = new float[point.length];
        trial = new float[point.length];
        trialGradient = new float[point.length];
        value = objective.at(point, gradient);
    }

    double value() {
        return value;
    }

    /** Moves to a lower point, or returns false if not even the gradient leads to one. */
    boolean step() {
        if (searchLine()) {
            return true;
        }
        history.clear();
        return searchLine();
    }

    private boolean searchLine() {
        findDirection();
        float slope = dot(gradient, direction);
        float length = 1;
        for (int halvings = 0; slope < 0 && halvings < MOST_HALVINGS; halvings++, length /= 2) {
            copy(point, trial);
            add(length, direction, trial);
            double reached = objective.at(trial, trialGradient);
            if (reached < value + SUFFICIENT_DECREASE * length * slope) {
                value = reached;
                acceptTrial();
                return true;
            }
        }
        return false;
    }

    /** Minus the estimate of the inverse Hessian times the gradient. */
    private void findDirection() {
        float[] remainder = trial;
        copy(gradient, remainder);
        float[] shares = new float[history.size()];
        for (int i = shares.length - 1; i >= 0; i--) {
            Secant secant = history.get(i);
            shares[i] = dot(secant.step(), remainder) / secant.curvature();
            add(-shares[i], secant.change(), remainder);
        }
        float scale = initialScale();
        Arrays.fill(direction, 0);
        add(-scale, preconditioned(remainder), direction);
        for (int i = 0; i < shares.length; i++) {
            Secant secant = history.get(i);
            add(-shares[i] - dot(secant.change(), direction) / secant.curvature(), secant.step(), direction);
        }
    }

    /** The inverse curvature along the last step; without one, what gives a step of length 1. */
    private float initialScale() {
        if (history.isEmpty()) {
            return (float) (1 / Math.sqrt(dot(gradient, preconditioned(gradient))));
        }
        Secant last = history.get(history.size() - 1);
        return last.curvature() / dot(last.change(), preconditioned(last.change()));
    }

    /** Valid until the next call or trial. */
    private float[] preconditioned(float[] x) {
        Arrays.fill(trialGradient, 0);
        KERNELS.addProduct(preconditioner, 0, x, 0, trialGradient, 0, x.length);
        return trialGradient;
    }

    private void acceptTrial() {
        moveAndSubtract(point, trial);
        moveAndSubtract(gradient, trialGradient);
        float curvature = dot(trial, trialGradient);
        // Where the function curves downwards, the pair would make the estimate indefinite.
        if (curvature > 0) {
            history.add(new Secant(trial, trialGradient, curvature));
            Secant spare = history.size() > MEMORY
                    ? history.remove(0)
                    : new Secant(new float[point.length], new float[point.length], 0);
            trial = spare.step();
            trialGradient = spare.change();
        }
    }

    /** Sets {@code present} to {@code next}, and {@code next} to the difference that this made. */
    private static void moveAndSubtract(float[] present, float[] next) {
        for (int i = 0; i < present.length; i++) {
            float reached = next[i];
            next[i] = reached - present[i];
            present[i] = reached;
        }
    }

    private static float dot(float[] x, float[] y) {
        return KERNELS.dot(x, 0, y, 0, x.length);
    }

    private static void add(float scale, float[] x, float[] sum) {
        KERNELS.addScaled(scale, x, 0, sum, 0, x.length);
    }

    private static void copy(float[] from, float[] to) {
        System.arraycopy(from, 0, to, 0, from.length);
    }
}
