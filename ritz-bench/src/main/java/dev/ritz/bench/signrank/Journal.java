package dev.ritz.bench.signrank;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** Outcomes as JSON lines, each under the graph, model and settings that gave it. Without a file it keeps nothing. */
final class Journal {
    private final @Nullable Path file;
    private final Map<String, Outcome> earlier = new HashMap<>();

    private record Line(String run, Outcome outcome) {}

    Journal(@Nullable Path file) throws IOException {
        this.file = file;
        if (file != null && Files.exists(file)) {
            for (String text : Files.readAllLines(file)) {
                Line line = JsonMapper.shared().readValue(text, Line.class);
                earlier.put(line.run(), line.outcome());
            }
        }
    }

    Outcome recallOr(String run, Supplier<Outcome> work) {
        Outcome outcome = earlier.get(run);
        if (outcome == null) {
            outcome = work.get();
            append(new Line(run, outcome));
        }
        return outcome;
    }

    private synchronized void append(Line line) {
        if (file == null) {
            return;
        }
        try {
            Files.writeString(
                    file,
                    JsonMapper.shared().writeValueAsString(line) + "\n",
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
