package dev.ritz.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.columns.Bins;
import dev.ritz.columns.Variable;
import dev.ritz.features.Attributes;
import dev.ritz.features.Coordinates;
import dev.ritz.features.NodeFeatures;
import dev.ritz.features.TableEncoding;
import dev.ritz.testing.Described;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IndexesTest {
    @Property(tries = 30, seed = "1")
    void theKdTreeFindsWhatAScanFinds(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 3) int axes, @ForAll boolean ties) {
        Random random = new Random(seed);
        double[][] points = Stream.generate(() -> random.doubles(axes, 0, 9)
                        .map(x -> ties ? Math.rint(x) : x)
                        .toArray())
                .limit(400)
                .toArray(double[][]::new);
        Coordinates places =
                Described.coordinates(Described.places(List.of("x", "y", "z").subList(0, axes), points));
        KdTree tree = new KdTree(places, IntStream.range(0, points.length));
        for (int node = 0; node < 20; node++) {
            int from = node;
            BestNodes found = new BestNodes(12, other -> other != from);
            tree.search(node, found);
            int[] scanned = IntStream.range(0, points.length)
                    .filter(other -> other != from)
                    .boxed()
                    .sorted(Comparator.comparingDouble(other -> (float) places.distance(from, other)))
                    .limit(12)
                    .mapToInt(other -> other)
                    .toArray();
            assertThat(found.nodes()).containsExactly(scanned);
        }
    }

    @Test
    void aSearchAmongNodesInOnePlaceIsBounded() {
        double[][] points = new double[50_000][];
        Arrays.setAll(points, node -> node == 0 ? new double[] {5, 5} : new double[] {1, 1});
        KdTree tree = new KdTree(
                Described.coordinates(Described.places(List.of("x", "y"), points)), IntStream.range(0, points.length));
        AtomicInteger asked = new AtomicInteger();
        tree.search(1, new BestNodes(5, node -> asked.incrementAndGet() < 0));
        assertThat(asked.get()).isBetween(5, 3_000);
    }

    /** The last case has more values in its first column than a range is split into. */
    @ParameterizedTest
    @CsvSource({"300, 5", "40000, 30", "40000, 900"})
    void theBinIndexFindsTheNodesThatAgreeInEveryColumn(int count, int values) {
        Random random = new Random(0);
        Map<String, List<String>> columns = new HashMap<>();
        List<Integer> sizes = List.of(values, 6, 4);
        sizes.forEach(size -> columns.put(
                "c" + sizes.indexOf(size),
                random.ints(count, 0, size).mapToObj(code -> "v" + code).toList()));
        Attributes table = new Attributes(count, columns);
        NodeFeatures features = TableEncoding.fit(table).encode(table);
        List<Bins> bins = IntStream.range(0, 3)
                .mapToObj(column -> Bins.of(features, new Variable(column, 0)))
                .toList();
        BinIndex index = new BinIndex(bins, IntStream.range(0, count), node -> 1);
        for (int node = 0; node < 20; node++) {
            int like = node;
            int[] agreeing = IntStream.range(0, count)
                    .filter(other -> bins.stream().allMatch(column -> column.of(other) == column.of(like)))
                    .toArray();
            BestNodes best = new BestNodes(agreeing.length, other -> true);
            index.search(
                    new BinIndex.Query() {
                        @Override
                        public double lift(int column, int bin) {
                            return bin == bins.get(column).of(like) ? 4 : 0.5;
                        }

                        @Override
                        public IntStream likelyBins(int column) {
                            return IntStream.of(bins.get(column).of(like));
                        }
                    },
                    best);
            assertThat(best.nodes()).containsExactly(agreeing);
        }
    }
}
