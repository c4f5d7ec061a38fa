package dev.ritz.web.upload;

import dev.ritz.io.ReadOptions;
import dev.ritz.model.Trainer;
import java.util.List;

/** How to read a graph and what to train on it. */
public record Recipe(ReadOptions reading, Trainer trainer) {
    /** The command line's own parser, so that the command which the page shows cannot differ from what it does. */
    @FunctionalInterface
    public interface Parser {
        Recipe parse(List<String> options);
    }
}
