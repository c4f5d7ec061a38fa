package dev.ritz.bench.signrank;

import java.util.Locale;

/** A drawing on white. Its texts are the figures' own, and are not escaped. */
final class Svg {
    private final StringBuilder markup = new StringBuilder();

    Svg(int width, int height) {
        markup.append(String.format(
                Locale.ROOT,
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-family='sans-serif' font-size='12'>\n",
                width,
                height));
        markup.append("<rect width='100%' height='100%' fill='white'/>\n");
    }

    /** Through the points x, y, x, y and so on. */
    void line(String colour, double width, double... coordinates) {
        markup.append("<polyline fill='none' stroke='" + colour + "' stroke-width='" + number(width) + "' points='");
        for (int i = 0; i < coordinates.length; i += 2) {
            markup.append((i == 0 ? "" : " ") + number(coordinates[i]) + "," + number(coordinates[i + 1]));
        }
        markup.append("'/>\n");
    }

    void dot(String colour, double x, double y) {
        markup.append("<circle r='4' fill='" + colour + "' cx='" + number(x) + "' cy='" + number(y) + "'/>\n");
    }

    /** The anchor is start, middle or end. */
    void text(String text, double x, double y, String anchor) {
        markup.append(
                "<text x='" + number(x) + "' y='" + number(y) + "' text-anchor='" + anchor + "'>" + text + "</text>\n");
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }

    String finish() {
        return markup + "</svg>\n";
    }
}
