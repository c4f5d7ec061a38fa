package dev.ritz.evidence;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The features of the extractors that do not follow changes, for a changed view. They are read on the view as it was. */
record StaleFeatures(PairFeatures before, StandIns standIns) {
    /** What stands for one such extractor's declarations. The {@link #reader} writes its columns. */
    Declarations of(Declarations old) {
        Declarations stale = new Declarations();
        stale.features.putAll(old.features);
        old.traits.forEach(trait -> stale.traits.add(node ->
                Arrays.stream(standIns.of(node)).mapToDouble(trait).average().orElse(0)));
        old.candidates.forEach((id, candidates) -> stale.candidates.put(id, (source, best) -> {
            int known = standIns.first(source.node());
            if (known >= 0) {
                before.from(known, source.relation(), from -> {
                    candidates.propose(from, best);
                    return best;
                });
            }
        }));
        return stale;
    }

    /** Gives a source the mean of its stand-ins' rows, and a target those of its first. Without any, zeros stay. */
    PairFeatures.Reader reader() {
        return (source, targets, rows) -> {
            int[] places = IntStream.range(0, targets.length)
                    .filter(i -> standIns.first(targets[i]) >= 0)
                    .toArray();
            int[] known =
                    Arrays.stream(places).map(i -> standIns.first(targets[i])).toArray();
            int[] sources = standIns.of(source.node());
            int width = rows.columns();
            for (int standIn : sources) {
                Matrix old = before.from(standIn, source.relation(), from -> from.describe(known));
                for (int i = 0; i < places.length; i++) {
                    Kernels.ACTIVE.addScaled(
                            1f / sources.length, old.values(), i * width, rows.values(), places[i] * width, width);
                }
            }
        };
    }
}
