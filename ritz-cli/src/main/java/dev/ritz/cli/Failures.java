package dev.ritz.cli;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns a failure into a sentence and an exit code: 2 for a wrong call or bad input, 1 for anything else. */
record Failures(Terminal terminal) {
    int wrongCall(ParameterException wrong) {
        List<String> similar =
                wrong instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        String hint = similar.isEmpty()
                ? "see " + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help."
                : "did you mean " + String.join(" or ", similar.subList(0, Math.min(3, similar.size()))) + "?";
        terminal.tell(String.valueOf(wrong.getMessage()).replaceFirst("\\.$", "") + "; " + hint);
        return ExitCode.USAGE;
    }

    int report(Throwable failure, boolean debug) {
        terminal.tell(sentence(failure));
        if (debug) {
            failure.printStackTrace(terminal.err());
        }
        return failure instanceof BadInputException ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    private static String sentence(Throwable failure) {
        if (failure instanceof BadInputException refusal) {
            return refusal.sentence().spelled(Spelling.OPTION);
        }
        if (failure instanceof UncheckedIOException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            return "Ritz ran out of its " + megabytes + " MB of memory; give it more, as in JAVA_OPTS=-Xmx"
                    + (2 * megabytes / 1024 + 1) + "g.";
        }
        if (failure instanceof InternalError
                && String.valueOf(failure.getMessage()).contains("unsafe memory access")) {
            return "A file that Ritz was reading in place was cut short, or its disk failed.";
        }
        return "Ritz failed unexpectedly (" + failure + "); --debug shows where.";
    }

    /** Java has no type for EPIPE, and its message is in the user's language, so a pipe is broken here to learn it. */
    static boolean isClosedPipe(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                pipe.source().close();
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException broken) {
            return Objects.equals(broken.getMessage(), failure.getMessage());
        }
        // On Windows that pipe is a socket, which takes the write, so a closed pipe counts as any failure to write.
        return false;
    }
}
