package dev.ritz.store.archive;

import dev.ritz.graph.Side;
import dev.ritz.model.Trainer;
import dev.ritz.sampling.GraphSize;
import dev.ritz.suggest.Reliability;
import java.util.List;
import java.util.Map;

/**
 * What a manifest of any format says.
 *
 * @param parameters how many numbers the weights for suggesting hold
 * @param graph the size of the graph; a manifest does not count its features' entries
 * @param digest SHA-256 of its names and links, which does not depend on the order of the input's rows
 * @param types those of its links, if they have any
 * @param rules the strongest of them, in words
 */
public record Provenance(
        int format,
        Trainer trainer,
        long parameters,
        GraphSize graph,
        boolean twoSided,
        String digest,
        List<String> types,
        List<String> rules,
        Map<Side, Reliability> reliability) {
    public Provenance {
        if (!reliability.containsKey(Side.SOURCE)) {
            throw new IllegalArgumentException("a calibration is missing");
        }
    }
}
