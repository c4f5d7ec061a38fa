package dev.ritz.cli;

import dev.ritz.io.output.TextTable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The two output streams of a run, and whether a person is watching each. */
record Terminal(OutputStream out, boolean outIsWatched, PrintStream err, boolean errIsWatched) {
    /** Java cannot ask about one stream alone, so the launcher passes on what the shell knows. */
    static Terminal ofProcess() {
        return new Terminal(
                new FileOutputStream(FileDescriptor.out),
                Boolean.getBoolean("ritz.terminal.out"),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                Boolean.getBoolean("ritz.terminal.err"));
    }

    /** Writes a line to stderr, over any progress bar. */
    void tell(String sentence) {
        clearLine();
        err.print(TextTable.printable(sentence) + "\n");
    }

    void clearLine() {
        if (errIsWatched) {
            err.print("\r\033[K");
        }
    }
}
