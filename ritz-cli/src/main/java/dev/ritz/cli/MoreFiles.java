package dev.ritz.cli;

import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import dev.ritz.io.Reading;
import dev.ritz.store.ModelFile;
import dev.ritz.support.BadInputException;
import java.nio.file.Path;
import java.util.List;

/** The files that follow a command's graph, as a shell lists the parts of one table. */
record MoreFiles(List<Path> files) {
    static final MoreFiles NONE = new MoreFiles(List.of());
    static final String DESCRIPTION = "More tables with the same columns, to read as one.";

    /** Reads them after whatever names a graph. */
    Reading read(String first, ReadOptions options) {
        return Networks.inspect(first, files, options);
    }

    /** Whether the first argument is a saved model, which no files may follow. */
    boolean isModel(String first) {
        boolean saved = ModelFile.isModel(first);
        if (saved && !files.isEmpty()) {
            throw new BadInputException(
                    first + " is a saved model, so " + files.get(0) + " cannot be joined to it; leave it out.");
        }
        return saved;
    }
}
