package dev.ritz.model.llwlc;

import dev.ritz.graph.Pairs;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps the examples that every epoch needs, as far as a budget of memory goes, and encodes any other anew each time.
 * What is kept changes no result. Once made, it is safe to share among threads.
 */
final class ExampleCache {
    /** Pairs encoded between two looks at the budget. */
    private static final int ROUND = 256;

    private final Encoder encoder;
    private final Long2ObjectMap<Example> kept = new Long2ObjectOpenHashMap<>();

    /** Keeps nothing. */
    ExampleCache(Encoder encoder) {
        this.encoder = encoder;
    }

    /** Keeps the first of the pairs, in the draw for scoring. */
    ExampleCache(Encoder encoder, Pairs pairs, long budgetBytes, Job job) {
        this(encoder);
        long bytes = 0;
        try (Progress.Stage stage = job.progress().begin("Finding bases", pairs.size())) {
            for (int from = 0; from < pairs.size(); from += ROUND) {
                Pairs round = pairs.slice(from, Math.min(pairs.size(), from + ROUND));
                List<Example> examples = examples(round, Encoder.SCORING_DRAW, job);
                for (int i = 0; i < round.size(); i++) {
                    bytes += examples.get(i).bytes();
                    if (bytes > budgetBytes) {
                        return;
                    }
                    kept.put(round.packed(i), examples.get(i));
                }
                stage.advance(round.size());
            }
        }
    }

    /** The examples of some pairs under one draw of the constraints. */
    List<Example> examples(Pairs pairs, int draw, Job job) {
        if (encoder.random() && draw != Encoder.SCORING_DRAW) {
            return job.map(pairs.size(), i -> encoder.encode(pairs.packed(i), draw));
        }
        List<Example> examples = new ArrayList<>(pairs.size());
        for (int i = 0; i < pairs.size(); i++) {
            examples.add(kept.get(pairs.packed(i)));
        }
        if (!examples.contains(null)) {
            return examples;
        }
        return job.map(
                pairs.size(), i -> examples.get(i) != null ? examples.get(i) : encoder.encode(pairs.packed(i), draw));
    }

    int size() {
        return kept.size();
    }
}
