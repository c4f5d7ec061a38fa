package dev.ritz.io.benchmark;

import dev.ritz.graph.Pairs;
import dev.ritz.io.array.NumericArray;
import dev.ritz.io.text.Place;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The published split of an OGB link-prediction set.
 *
 * @param name the folder under {@code split}: "target" in ogbl-ddi, "time" in ogbl-collab and ogbl-citation2, "spatial"
 *     in ogbl-vessel, "throughput" in ogbl-ppa
 */
public record OgbSplit(String name, Part train, Part valid, Part test) {
    /**
     * One part, in the file's order and orientation, with its repeats and loops. In ogbl-collab a pair appears once for
     * each year, so it may be in several parts.
     *
     * @param weights one for each link, or empty
     * @param years one for each link, or empty
     * @param nonLinksPerLink 0 if all links share the non-links; otherwise link i has that many, from i times as many on
     */
    public record Part(Pairs links, double[] weights, double[] years, Pairs nonLinks, int nonLinksPerLink) {
        /** From the dict of a {@code .pt} file, whose nodes must be below {@code nodeCount}. */
        static Part of(Map<String, NumericArray> arrays, Place place, int nodeCount) {
            NumericArray edges = arrays.get("edge");
            NumericArray sources = arrays.get("source_node");
            NumericArray targets = arrays.get("target_node");
            if (edges == null && sources != null && targets != null) {
                return ofRankings(sources, targets, arrays.get("target_node_neg"), nodeCount);
            }
            if (edges == null) {
                throw place.bad("it has no array 'edge'; knowledge graphs, whose links have types, are not read");
            }
            Pairs links = pairs(edges, nodeCount);
            NumericArray nonLinks = arrays.get("edge_neg");
            return new Part(
                    links,
                    values(arrays.get("weight"), links.size()),
                    values(arrays.get("year"), links.size()),
                    nonLinks == null ? Pairs.NONE : pairs(nonLinks, nodeCount),
                    0);
        }

        private static Part ofRankings(
                NumericArray sources, NumericArray targets, @Nullable NumericArray others, int nodeCount) {
            int count = sources.size();
            int each = others == null || count == 0 ? 0 : others.size() / count;
            if (targets.size() != count || (others != null && others.size() != count * each)) {
                throw sources.place().bad("its arrays of sources and targets differ in length");
            }
            Pairs.Builder links = new Pairs.Builder();
            Pairs.Builder nonLinks = new Pairs.Builder();
            for (int link = 0; link < count; link++) {
                int source = sources.getIndex(link, nodeCount);
                links.add(source, targets.getIndex(link, nodeCount));
                for (int other = 0; others != null && other < each; other++) {
                    nonLinks.add(source, others.getIndex(link * each + other, nodeCount));
                }
            }
            return new Part(links.build(), new double[0], new double[0], nonLinks.build(), each);
        }

        private static Pairs pairs(NumericArray array, int nodeCount) {
            if (array.shape().length != 2 || array.shape()[1] != 2) {
                throw array.place().bad("pairs of nodes have the shape (m, 2), not " + array.describeShape());
            }
            return Pairs.of(IntStream.range(0, array.size())
                    .map(at -> array.getIndex(at, nodeCount))
                    .toArray());
        }

        private static double[] values(@Nullable NumericArray array, int count) {
            if (array == null) {
                return new double[0];
            }
            if (array.size() != count) {
                throw array.place()
                        .bad("it has " + count + " links, and weights or years of shape " + array.describeShape());
            }
            return IntStream.range(0, count).mapToDouble(array::get).toArray();
        }

        Part renumber(IntUnaryOperator node) {
            return new Part(renumber(links, node), weights, years, renumber(nonLinks, node), nonLinksPerLink);
        }

        private static Pairs renumber(Pairs pairs, IntUnaryOperator node) {
            long[] packed = new long[pairs.size()];
            Arrays.setAll(packed, i -> Pairs.pack(node.applyAsInt(pairs.source(i)), node.applyAsInt(pairs.target(i))));
            return Pairs.wrap(packed);
        }
    }
}
