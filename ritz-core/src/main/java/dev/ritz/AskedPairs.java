package dev.ritz;

import dev.ritz.graph.Negatives;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.suggest.Ask;
import dev.ritz.suggest.Directory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A list of pairs of names, with the nodes and types that they name. */
final class AskedPairs {
    private final Network network;
    private final List<NodePair> pairs;
    private final int[] sources;
    private final int[] targets;
    private final int[] types;

    /** The places of the pairs of which no name was skipped. */
    private final int[] places;

    AskedPairs(Network network, Directory directory, List<NodePair> asked, Unknown unknown) {
        this.network = network;
        pairs = List.copyOf(asked);
        sources = new int[pairs.size()];
        targets = new int[pairs.size()];
        types = new int[pairs.size()];
        for (int i = 0; i < pairs.size(); i++) {
            NodePair pair = pairs.get(i);
            sources[i] = unknown.find(directory, Side.SOURCE, pair.source());
            targets[i] = unknown.find(directory, directory.opposite(Side.SOURCE), pair.target());
            boolean typeKnown = unknown.knowsType(directory, pair.type());
            types[i] = typeKnown ? directory.type(pair.type()) : Ask.ANY;
            sources[i] = typeKnown ? sources[i] : -1;
        }
        places = IntStream.range(0, pairs.size()).filter(this::hasBothEnds).toArray();
    }

    List<NodePair> pairs() {
        return pairs;
    }

    int source(int place) {
        return sources[place];
    }

    int target(int place) {
        return targets[place];
    }

    boolean hasBothEnds(int place) {
        return sources[place] >= 0 && targets[place] >= 0;
    }

    Pairs found() {
        return Pairs.wrap(Arrays.stream(places)
                .mapToLong(i -> Pairs.pack(sources[i], targets[i]))
                .toArray());
    }

    int[] foundTypes() {
        return Arrays.stream(places).map(place -> types[place]).toArray();
    }

    /** Puts a figure for each pair that was found in that pair's place, and NaN in the others. */
    double[] spread(double[] ofFound) {
        double[] all = new double[pairs.size()];
        Arrays.fill(all, Double.NaN);
        IntStream.range(0, places.length).forEach(i -> all[places[i]] = ofFound[i]);
        return all;
    }

    /** Whether the pair is a link or a dislike. */
    boolean known(int place) {
        Triples triples = network.triples();
        int u = sources[place];
        int v = targets[place];
        if (!hasBothEnds(place) || (triples != null && types[place] == Ask.ANY)) {
            return hasBothEnds(place) && network.graph().joins(u, v);
        }
        int relation = Ask.of(network, u, types[place], Side.SOURCE).relation(network);
        return (triples == null ? network.graph().joins(u, v) : triples.has(u, relation, v))
                || network.negatives().contains(Negatives.Kind.DISLIKE, u, relation, v);
    }
}
