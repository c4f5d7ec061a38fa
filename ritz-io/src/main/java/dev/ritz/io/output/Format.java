package dev.ritz.io.output;

import dev.ritz.support.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The ways to write a result. All text is UTF-8, and lines end in a line feed. */
public enum Format {
    TABLE("txt"),
    CSV("csv"),
    TSV("tsv"),
    JSON("json"),
    XLSX("xlsx"),
    /** For a graph with suggested links, not for rows. */
    GRAPHML("graphml");

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    /** The format of a lower-case extension without its dot. */
    public static Optional<Format> withExtension(String extension) {
        return Arrays.stream(values())
                .filter(format -> format.extension.equals(extension))
                .findFirst();
    }

    public void write(Rows rows, OutputStream out) throws IOException {
        switch (this) {
            case TABLE -> TextTable.write(rows, out);
            case CSV -> DelimitedRows.write(rows, ',', out);
            case TSV -> DelimitedRows.write(rows, '\t', out);
            case JSON -> Json.write(rows, out);
            case XLSX -> Spreadsheet.write(rows, out);
            case GRAPHML -> throw new BadInputException("Only suggestions can be written as GraphML.");
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
