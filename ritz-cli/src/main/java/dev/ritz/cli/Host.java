package dev.ritz.cli;

import dev.ritz.LinkModel;
import dev.ritz.graph.Network;
import dev.ritz.io.output.Rows;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What runs a command. For a shell, models and results are files; a {@link WorkerCall} keeps them as values. */
interface Host {
    Host SHELL = new Host() {};

    default Progress progress(Terminal terminal) {
        return new TerminalProgress(terminal);
    }

    /** The model that an argument stands for, if it is in memory. */
    default Optional<LinkModel> held(String argument, Job job) {
        return Optional.empty();
    }

    /** Takes the model that a command has made. */
    default void keep(LinkModel model, Path out) {
        model.save(out);
    }

    /** Is shown each network that a command has read or loaded, and may add what it knows of the input. */
    default Network seen(Network network) {
        return network;
    }

    /** Whether it wants a result's rows, in place of stdout or beside a file. */
    default boolean takesRows() {
        return false;
    }

    default void take(Rows rows, @Nullable Object document) {}
}
