package dev.ritz.bench;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints tables a row at a time, as they are measured. */
public record Markdown(PrintWriter out) {
    public static final String NOT_RUN = "not run";

    public void begin(String caption, String first, Stream<String> rest) {
        List<String> columns = rest.toList();
        out.println();
        out.println(caption);
        out.println();
        row(first, columns.stream());
        row("---", columns.stream().map(column -> "---"));
    }

    public void row(String first, Stream<String> rest) {
        out.println(Stream.concat(Stream.of(first), rest).collect(Collectors.joining(" | ", "| ", " |")));
        out.flush();
    }
}
