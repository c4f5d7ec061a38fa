package dev.ritz;

import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.suggest.Ask;
import dev.ritz.suggest.Directory;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The scores of a list of pairs, by their places in it. Immutable. */
public final class Scores {
    private final Network network;
    private final List<NodePair> pairs;
    private final int[] sources;
    private final int[] targets;
    private final int[] types;
    private final double[] scores;

    /** Finds every name before it calls the scorer. */
    Scores(
            Network network,
            Directory directory,
            List<NodePair> asked,
            Unknown unknown,
            BiFunction<Pairs, int[], double[]> scorer) {
        this.network = network;
        pairs = List.copyOf(asked);
        sources = new int[pairs.size()];
        targets = new int[pairs.size()];
        types = new int[pairs.size()];
        Pairs.Builder found = new Pairs.Builder();
        for (int i = 0; i < pairs.size(); i++) {
            sources[i] = unknown.find(directory, Side.SOURCE, pairs.get(i).source());
            targets[i] = unknown.find(
                    directory, directory.opposite(Side.SOURCE), pairs.get(i).target());
            boolean typeKnown = unknown.knowsType(directory, pairs.get(i).type());
            types[i] = typeKnown ? directory.type(pairs.get(i).type()) : Ask.ANY;
            sources[i] = typeKnown ? sources[i] : -1;
            if (hasBothEnds(i)) {
                found.add(sources[i], targets[i]);
            }
        }
        int[] places =
                IntStream.range(0, pairs.size()).filter(this::hasBothEnds).toArray();
        double[] given = scorer.apply(
                found.build(), Arrays.stream(places).map(place -> types[place]).toArray());
        scores = new double[pairs.size()];
        Arrays.fill(scores, Double.NaN);
        for (int i = 0; i < places.length; i++) {
            scores[places[i]] = given[i];
        }
    }

    public int size() {
        return pairs.size();
    }

    /** The pair as it was asked. */
    public NodePair pair(int place) {
        return pairs.get(place);
    }

    /** NaN for a pair with a skipped name, and for one that no link can join, such as a node with itself. */
    public double score(int place) {
        return scores[place];
    }

    /** Whether the pair is a link already. */
    public boolean known(int place) {
        Triples triples = network.triples();
        return hasBothEnds(place)
                && ((triples == null || types[place] == Ask.ANY)
                        ? network.graph().joins(sources[place], targets[place])
                        : triples.has(
                                sources[place],
                                Ask.of(network, sources[place], types[place], Side.SOURCE)
                                        .relation(triples),
                                targets[place]));
    }

    /** Whether neither name was skipped. */
    public boolean hasBothEnds(int place) {
        return sources[place] >= 0 && targets[place] >= 0;
    }

    /** The source's number in the network, or -1 if its name was skipped. */
    public int sourceNode(int place) {
        return sources[place];
    }

    public int targetNode(int place) {
        return targets[place];
    }
}
