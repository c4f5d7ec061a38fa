package dev.ritz.io.split;

import dev.ritz.evaluate.Questions;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.io.array.Npy;
import dev.ritz.io.array.NumericArray;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.nio.file.Path;

/** The hard non-links of HeaRT (Li et al., 2023): an array of shape (links, K, 2) of the numbers that name nodes. */
final class HeartSamples {
    private final NumericArray array;
    private final NodeNames names;
    private final Int2IntMap sources = new Int2IntOpenHashMap();
    private final Int2IntMap targets = new Int2IntOpenHashMap();

    private HeartSamples(NumericArray array, NodeNames names) {
        this.array = array;
        this.names = names;
    }

    static Questions read(Path file, Pairs links, NodeNames names) {
        return new HeartSamples(Npy.read(file), names).against(links);
    }

    private Questions against(Pairs links) {
        int[] shape = array.shape();
        if (shape.length != 3 || shape[0] != links.size() || shape[1] == 0 || shape[2] != 2) {
            throw array.place()
                    .bad("non-links for " + links.size() + " links have the shape (" + links.size() + ", K, 2), not "
                            + array.describeShape());
        }
        Pairs.Builder nonLinks = new Pairs.Builder();
        for (int pair = 0; pair < array.size() / 2; pair++) {
            int u = node(sources, Side.SOURCE, 2 * pair);
            int v = node(targets, Side.TARGET, 2 * pair + 1);
            int link = pair / shape[1];
            if (u != links.source(link)
                    && u != links.target(link)
                    && v != links.source(link)
                    && v != links.target(link)) {
                throw array.place()
                        .bad("row " + link + " has a pair that keeps neither end of its link, so the split's links are"
                                + " other ones, or in another order");
            }
            nonLinks.add(u, v);
        }
        return Questions.perLink(links, nonLinks.build());
    }

    private int node(Int2IntMap known, Side side, int at) {
        int number = array.getIndex(at, Integer.MAX_VALUE);
        int node = known.computeIfAbsent(number, (int key) -> names.find(side, String.valueOf(key)));
        if (node < 0) {
            throw array.place().bad(PairLookup.unknown(String.valueOf(number), side, names));
        }
        return node;
    }
}
