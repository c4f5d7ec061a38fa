package dev.ritz.suggest;

import dev.ritz.graph.Network;
import dev.ritz.model.Trainer;
import dev.ritz.support.InterruptibleLock;
import dev.ritz.support.Job;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A predictor whose parts are each trained when first needed. Safe to share among threads. */
public final class LazyPredictor {
    private final InterruptibleLock lock = new InterruptibleLock();
    private volatile Predictor current;
    private final Need whole;

    /** Adds a part to a fit. It is let go once no part is missing, with all that training held. */
    private @Nullable BiFunction<Fit, Need, Predictor> extension;

    /** Starts with nothing trained. */
    public LazyPredictor(Training training) {
        this(
                new Predictor(training.network(), new Fit(training.trainer(), Map.of())),
                (known, need) -> training.predictor(training.extend(known, need)));
    }

    /** One that lacks nothing. */
    public LazyPredictor(Predictor whole) {
        this(whole, null);
    }

    private LazyPredictor(Predictor current, @Nullable BiFunction<Fit, Need, Predictor> extension) {
        this(current, Need.all(current.network(), current.fit().trainer()), extension);
    }

    private LazyPredictor(Predictor current, Need whole, @Nullable BiFunction<Fit, Need, Predictor> extension) {
        this.current = current;
        this.whole = whole;
        this.extension = whole.isMetBy(current.fit()) ? null : extension;
    }

    /** With all that may be asked of it. */
    public Predictor whole() {
        return meeting(whole);
    }

    /** For a model that follows changes, this one on its network after some. */
    public LazyPredictor after(Network changed) {
        return new LazyPredictor(
                current.after(changed), whole, (known, need) -> meeting(need).after(changed));
    }

    public Network network() {
        return current.network();
    }

    public Trainer trainer() {
        return current.fit().trainer();
    }

    /** Trains what is missing. If that fails or is interrupted, the next caller starts it again. */
    public Predictor meeting(Need need) {
        Predictor known = current;
        return need.isMetBy(known.fit()) ? known : lock.holding(() -> extended(need));
    }

    private Predictor extended(Need need) {
        if (!need.isMetBy(current.fit())) {
            current = Objects.requireNonNull(extension).apply(current.fit(), need);
            extension = whole.isMetBy(current.fit()) ? null : extension;
        }
        return current;
    }

    /** The same model on another network. What is missing is still learned from this one's. */
    public LazyPredictor on(Network other, Job job) {
        Network adapted = Transfer.adapt(network(), trainer(), other, job.progress());
        Fit own = current.fit();
        return Recalibration.ifNeeded(network(), trainer(), adapted, job)
                .map(anew -> new LazyPredictor(
                        new Predictor(adapted, new Fit(trainer(), own.weights())),
                        (known, need) -> anew.extend(known, meeting(need).fit(), need)))
                .orElseGet(() -> new LazyPredictor(
                        new Predictor(adapted, own),
                        (known, need) -> new Predictor(adapted, meeting(need).fit())));
    }
}
