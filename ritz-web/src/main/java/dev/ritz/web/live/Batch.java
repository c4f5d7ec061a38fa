package dev.ritz.web.live;

import dev.ritz.graph.Change;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One record of a {@link ChangeLog}. These fields are the file's schema.
 *
 * @param sequence rises from batch to batch
 * @param base the SHA-256 of the model file that was being served
 * @param key a hash of the request's {@code Idempotency-Key}, or 0
 * @param body a hash of its changes as they were asked
 */
record Batch(long sequence, String base, long key, long body, List<Edit> edits) {
    /** A change. {@code was} and {@code now} are the weights of its pair before and after the batch, if it had any. */
    record Edit(
            String action,
            List<String> names,
            String side,
            String type,
            @Nullable Double weight,
            @Nullable Double time,
            @Nullable Float was,
            @Nullable Float now) {
        static Edit of(Change change, Network before, Network after) {
            boolean adds = change.action() == Change.Action.ADD_LINK;
            return new Edit(
                    change.action().name(),
                    change.names(),
                    change.side().name(),
                    change.type(),
                    orNull(change.weight()),
                    orNull(change.time()),
                    adds ? weightIn(before, change) : null,
                    adds ? weightIn(after, change) : null);
        }

        private static @Nullable Double orNull(double value) {
            return Double.isNaN(value) ? null : value;
        }

        static @Nullable Float weightIn(Network network, Change change) {
            return network.valuesOf(change).map(values -> values.weight(0)).orElse(null);
        }

        Change toChange() {
            return new Change(
                    Change.Action.valueOf(action),
                    names,
                    Side.valueOf(side),
                    type,
                    Objects.requireNonNullElse(weight, Double.NaN),
                    Objects.requireNonNullElse(time, Double.NaN));
        }
    }

    Batch with(List<Edit> fewer) {
        return new Batch(sequence, base, key, body, fewer);
    }
}
