package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.NodeVector;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Slice;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How the paths u - a - b - v are spread over their inner nodes. A walk only adds them up, so it cannot tell one
 * neighbour a that is very like v from many that are a little like it; nor can it tell that of b and u.
 *
 * <p>Let c(x, y) be the neighbours that two nodes share, one of degree d counting d^-¼. Their <i>likeness</i> is
 * c(x, y) / √(d(x) d(y)), and the <i>share</i> of x that y has is c(x, y) / d(x).
 */
final class PathSpread extends FeatureExtractor {
    /** The neighbours a that are read: one for each bit of a mark. */
    private static final int MOST_NEIGHBOURS = Long.SIZE;

    /** In the order in which {@link Paths#describe} writes them. */
    private static final List<String> NAMES = List.of(
            "likeness", "likeness-squares", "most-likeness", "share-squares", "alike", "peer-squares", "most-peer");

    PathSpread() {
        super("path-spread", Feature.Group.PATHS, Scope.LOCAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.suggesting();
    }

    /** Of a node with more links, only the first so many are followed. */
    @Override
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE.with("most-links", planning.hasManyNodes() ? 64 : 512);
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(0, 0, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Adjacency around = out.graph().neighbours();
        int mostLinks = chosen.get("most-links");
        int[] columns =
                NAMES.stream().mapToInt(name -> out.column(name, Role.AFFINITY)).toArray();
        out.reader((source, targets, rows) -> {
            Paths paths = new Paths(around, mostLinks, source.node(), source.scratch());
            for (int i = 0; i < targets.length; i++) {
                paths.describe(targets[i], rows.values(), i * rows.columns() + columns[0]);
            }
        });
    }

    /** The paths of two links from one source, which each target completes from its own side. */
    private static final class Paths {
        private final Adjacency around;
        private final int mostLinks;
        private final int source;
        private final int[] neighbours;
        private final int[] degrees;

        /** For each b, its place in the next two arrays, from 1. */
        private final NodeVector places;

        /** A bit for each of the source's neighbours that leads to b. */
        private final long[] marks;

        /** c(u, b). */
        private final float[] shared;

        /** For each a, c(a, v) of the present target. */
        private final float[] counts;

        Paths(Adjacency around, int mostLinks, int source, NodeVector places) {
            this.around = around;
            this.mostLinks = mostLinks;
            this.source = source;
            this.places = places;
            neighbours = around.row(source).first(MOST_NEIGHBOURS);
            degrees = IntStream.of(neighbours).map(around::degree).toArray();
            marks = new long
                    [1
                            + IntStream.of(degrees)
                                    .map(degree -> Math.min(mostLinks, degree))
                                    .sum()];
            shared = new float[marks.length];
            counts = new float[neighbours.length];
            for (int bit = 0; bit < neighbours.length; bit++) {
                mark(neighbours[bit], bit);
            }
        }

        private static float weightOf(int degree) {
            return 1 / (float) Math.sqrt((float) Math.sqrt(degree));
        }

        private void mark(int a, int bit) {
            float weight = weightOf(degrees[bit]);
            for (int b : around.row(a).first(mostLinks)) {
                if (b != source) {
                    if (places.get(b) == 0) {
                        places.add(b, places.size() + 1f);
                    }
                    int place = (int) places.get(b);
                    marks[place] |= 1L << bit;
                    shared[place] += weight;
                }
            }
        }

        void describe(int target, float[] row, int at) {
            Arrays.fill(counts, 0);
            Slice links = around.row(target);
            int[] met = links.first(mostLinks);
            int count = 0;
            // Whether a path meets a node cannot be predicted, so those that it meets are first moved to the front.
            for (int b : met) {
                met[count] = b;
                count += places.count(b);
            }
            int ownDegree = around.degree(source);
            for (int i = 0; i < count; i++) {
                int place = (int) places.get(met[i]);
                int degree = around.degree(met[i]);
                float weight = weightOf(degree);
                for (long left = marks[place]; left != 0; left &= left - 1) {
                    counts[Long.numberOfTrailingZeros(left)] += weight;
                }
                float square = shared[place] * shared[place] / ((float) degree * ownDegree);
                row[at + 5] += square;
                row[at + 6] = Math.max(row[at + 6], square);
            }
            for (int bit = 0; bit < counts.length; bit++) {
                if (counts[bit] > 0) {
                    float degree = degrees[bit];
                    float share = counts[bit] / degree;
                    float likeness = counts[bit] / (float) Math.sqrt(degree * links.size());
                    row[at] += likeness;
                    row[at + 1] += likeness * likeness;
                    row[at + 2] = Math.max(row[at + 2], likeness);
                    row[at + 3] += share * share;
                    row[at + 4] += 1f / counts.length;
                }
            }
        }
    }
}
