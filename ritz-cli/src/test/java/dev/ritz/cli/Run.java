package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run of the command line in this process, as if into a pipe: {@code Run.of("info", file).ok().json()}. */
record Run(int exit, String out, String err) {
    /** Each argument is passed as its {@code toString}. */
    static Run of(Object... args) {
        return run(false, args);
    }

    static Run onTerminal(Object... args) {
        return run(true, args);
    }

    private static Run run(boolean watched, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Main.run(
                new Terminal(out, watched, new PrintStream(err, true, StandardCharsets.UTF_8), watched),
                Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Run(exit, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** Asserts success. */
    Run ok() {
        assertThat(exit).as(err).isZero();
        return this;
    }

    /** Asserts exit 2 with no result and no stack trace, and returns the sentence. */
    String refusal() {
        assertThat(exit).as(err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).doesNotContain("\tat ", "Exception");
        return err.lines().reduce((first, second) -> second).orElseThrow();
    }

    JsonNode json() {
        return JsonMapper.shared().readTree(out);
    }

    List<NamedCsvRecord> csv() {
        return CsvReader.builder().ofNamedCsvRecord(out).stream().toList();
    }

    List<String> column(String name) {
        return csv().stream().map(row -> row.getField(name)).toList();
    }
}
