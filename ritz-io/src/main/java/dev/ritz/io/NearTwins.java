package dev.ritz.io;

import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Side;
import dev.ritz.io.text.Phrases;
import dev.ritz.support.Hashing;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Points out names that are different nodes here and may be one to their owner, such as Ann and ann, or 7 and 7.0. */
final class NearTwins {
    private NearTwins() {}

    /** A clause for each side that has such names. */
    static List<String> among(NodeNames names) {
        List<String> clauses = new ArrayList<>();
        for (Side side : Side.values()) {
            // By hash, since the names of a large graph are not on the heap.
            Long2IntMap byLooseForm = new Long2IntOpenHashMap();
            List<String> example = List.of();
            int count = 0;
            for (int node : names.nodes().on(side).toArray()) {
                String loose = looseForm(names.name(node));
                int twin = byLooseForm.computeIfAbsent(Hashing.of(0, loose), (long hash) -> node);
                if (twin != node && looseForm(names.name(twin)).equals(loose)) {
                    example = List.of(names.name(twin), names.name(node));
                    count++;
                }
            }
            if (count > 0) {
                clauses.add("kept apart " + Phrases.count(count, "pair")
                        + " of names that differ only in case, spacing or an ending, such as " + Phrases.list(example));
            }
        }
        return clauses;
    }

    private static String looseForm(String name) {
        String loose = Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace(" ", "");
        // pandas turns a column of whole numbers into 7.0 once one is missing.
        return loose.endsWith(".") || loose.endsWith(".0") ? loose.substring(0, loose.lastIndexOf('.')) : loose;
    }
}
