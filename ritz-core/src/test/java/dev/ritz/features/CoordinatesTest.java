package dev.ritz.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.testing.Described;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CoordinatesTest {
    private static Coordinates onGlobe(double[]... points) {
        return Described.coordinates(Described.places(List.of("lat", "lon"), points));
    }

    @Test
    void theGlobeHasHaversineDistances() {
        double[][] points = new Random(0)
                .longs(30)
                .mapToObj(seed ->
                        new double[] {new Random(seed).nextDouble(-90, 90), new Random(~seed).nextDouble(-180, 360)})
                .toArray(double[][]::new);
        Coordinates places = onGlobe(points);
        for (int v = 1; v < points.length; v++) {
            double one = Math.toRadians(points[v - 1][0]);
            double other = Math.toRadians(points[v][0]);
            double across = Math.toRadians(points[v][1] - points[v - 1][1]);
            double haversine = Math.pow(Math.sin((other - one) / 2), 2)
                    + Math.cos(one) * Math.cos(other) * Math.pow(Math.sin(across / 2), 2);
            assertThat(places.surfaceDistance(v - 1, v))
                    .isCloseTo(2 * 6_371_008.8 * Math.asin(Math.sqrt(haversine)), within(1e-3));
        }
    }

    @Test
    void theDateLineIsLikeAnywhereElse() {
        Coordinates places = onGlobe(
                new double[] {0, 179.9995}, new double[] {0, -179.9995}, new double[] {0.001, 179.9995}, new double[0]);
        assertThat(places.surfaceDistance(0, 1)).isCloseTo(111.195, within(1e-3));
        assertThat(places.along(0, 1, 0)).isCloseTo(111.195, within(1e-3));
        assertThat(places.along(0, 1, 1)).isCloseTo(0, within(1e-3));
        assertThat(places.along(0, 2, 1)).isCloseTo(111.195, within(1e-3));
        assertThat(places.cosine(0, 1, 2)).isCloseTo(0, within(1e-6));
        assertThat(places.distance(0, 3)).isNaN();
    }

    @Test
    void aLatitudeThatIsNoneIsRefused() {
        assertThatThrownBy(() -> onGlobe(new double[] {1, 2}, new double[] {2, 3}, new double[] {-999, 4}))
                .hasMessageContaining("-999 is not one");
    }
}
