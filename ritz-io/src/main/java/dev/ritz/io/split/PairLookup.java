package dev.ritz.io.split;

import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.io.NamePairs;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.Message;
import java.util.stream.IntStream;

/** Finds the nodes of a table's pairs of names. */
final class PairLookup {
    private PairLookup() {}

    /** Every pair; an unknown name is refused. */
    static Pairs all(NamePairs table, NodeNames names) {
        Pairs.Builder pairs = new Pairs.Builder();
        for (int row = 0; row < table.size(); row++) {
            int u = names.find(Side.SOURCE, table.source(row));
            int v = names.find(Side.TARGET, table.target(row));
            if (u < 0 || v < 0) {
                throw Place.of(table.place(row))
                        .bad(
                                u < 0
                                        ? unknown(table.source(row), Side.SOURCE, names)
                                        : unknown(table.target(row), Side.TARGET, names));
            }
            pairs.add(u, v);
        }
        return pairs.build();
    }

    /** The pairs of two known names. */
    static Pairs known(NamePairs table, NodeNames names) {
        return Pairs.wrap(IntStream.range(0, table.size())
                .mapToLong(row -> Pairs.pack(
                        names.find(Side.SOURCE, table.source(row)), names.find(Side.TARGET, table.target(row))))
                // An end of -1 sets the sign bit, whichever end it is.
                .filter(pair -> pair >= 0)
                .toArray());
    }

    static Message unknown(String name, Side side, NodeNames names) {
        return Message.of(
                "the graph has no node %s; if it is one without links, list it with %s",
                Phrases.quote(name),
                Message.setting(side == Side.TARGET && names.nodes().twoSided() ? "target-nodes" : "nodes"));
    }
}
