package dev.ritz.bench.signrank;

import static dev.ritz.bench.signrank.SignRankCommand.MOST_DIMENSIONS;

import java.util.List;
import java.util.stream.DoubleStream;

/** For each collection and model, the share of graphs that are faithful within so many dimensions. */
final class DimensionsFigure {
    /** Okabe and Ito's, which the colour-blind can tell apart. */
    private static final List<String> COLOURS = List.of("#0072b2", "#009e73", "#e69f00", "#d55e00");

    private static final int[] TICKS = {2, 5, 10, 20, 40, MOST_DIMENSIONS};
    private static final int LEFT = 56;
    private static final int TOP = 48;
    private static final int WIDTH = 190;
    private static final int GAP = 24;
    private static final int HEIGHT = 170;
    private static final int LINE = 16;

    private DimensionsFigure() {}

    static String draw(List<Series> all) {
        List<String> collections =
                all.stream().map(Series::collection).distinct().toList();
        int right = LEFT + collections.size() * (WIDTH + GAP);
        Svg svg = new Svg(right, TOP + HEIGHT + (3 + COLOURS.size()) * LINE);
        svg.text("Share of graphs reproduced without a wrong pair, by real dimensions", right / 2.0, 18, "middle");
        for (int percent = 0; percent <= 100; percent += 50) {
            svg.text(percent + "%", LEFT - 6, y(percent / 100.0) + 4, "end");
        }
        for (int i = 0; i < collections.size(); i++) {
            String name = collections.get(i);
            panel(
                    svg,
                    LEFT + i * (WIDTH + GAP),
                    name,
                    all.stream()
                            .filter(series -> series.collection().equals(name))
                            .toList());
        }
        return svg.finish();
    }

    private static void panel(Svg svg, int left, String title, List<Series> models) {
        svg.text(title, left + WIDTH / 2.0, TOP - 8, "middle");
        for (int tick : TICKS) {
            svg.line("#ddd", 1, x(left, tick), y(0), x(left, tick), y(1));
            svg.text(String.valueOf(tick), x(left, tick), y(0) + LINE, "middle");
        }
        for (int i = 0; i < models.size(); i++) {
            Series series = models.get(i);
            svg.line(COLOURS.get(i), 2, steps(left, series));
            double baseline = y(0) + (2.5 + i) * LINE;
            svg.line(COLOURS.get(i), 2, left, baseline - 4, left + 18, baseline - 4);
            svg.text(series.model() + ", " + series.outcomes().size() + " graphs", left + 24, baseline, "start");
        }
    }

    private static double[] steps(int left, Series series) {
        DoubleStream.Builder points = DoubleStream.builder();
        double count = series.outcomes().size();
        for (int size = TICKS[0]; size <= MOST_DIMENSIONS; size++) {
            long before = series.faithfulWithin(size - 1);
            long now = series.faithfulWithin(size);
            if (size == TICKS[0] || size == MOST_DIMENSIONS || now > before) {
                points.add(x(left, size))
                        .add(y(before / count))
                        .add(x(left, size))
                        .add(y(now / count));
            }
        }
        return points.build().toArray();
    }

    private static double x(int left, double size) {
        return left + WIDTH * Math.log(size / TICKS[0]) / Math.log((double) MOST_DIMENSIONS / TICKS[0]);
    }

    private static double y(double share) {
        return TOP + HEIGHT * (1 - share);
    }
}
