package dev.ritz.web.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangeLogTest {
    @TempDir
    Path folder;

    private static List<Batch.Edit> edits(String action, String source) {
        return List.of(new Batch.Edit(action, List.of(source, "z"), "SOURCE", "", null, null, null, null));
    }

    private List<String> replayed() throws IOException {
        List<String> all = new ArrayList<>();
        try (ChangeLog log = ChangeLog.open(folder, Progress.SILENT)) {
            log.forEach(batch -> batch.edits()
                    .forEach(edit ->
                            all.add(edit.action().charAt(0) + edit.names().get(0))));
        }
        return all;
    }

    private void append(String... sources) throws IOException {
        try (ChangeLog log = ChangeLog.open(folder, Progress.SILENT)) {
            for (String source : sources) {
                log.append("base", 0, 0, edits("ADD_LINK", source));
            }
        }
    }

    @Test
    void aLogThatIsCutAnywhereKeepsItsWholeRecordsAndGoesOn() throws IOException {
        append("a", "b");
        byte[] whole = Files.readAllBytes(folder.resolve("log"));
        for (int length = 0; length < whole.length; length += length < whole.length - 5 ? 7 : 1) {
            Files.write(folder.resolve("log"), Arrays.copyOf(whole, length));
            append("c");
            assertThat(replayed()).isEqualTo(length < whole.length / 2 ? List.of("Ac") : List.of("Aa", "Ac"));
        }
    }

    @Test
    void damageBeforeAWholeRecordIsRefused() throws IOException {
        append("a", "b");
        Path log = folder.resolve("log");
        Files.writeString(log, Files.readString(log).replace("\"a\"", "\"x\""));
        assertThatThrownBy(this::replayed).isInstanceOf(BadInputException.class).hasMessageContaining("damaged");
    }

    @Test
    void foldingKeepsWhatCountsAndTheKeysEvenIfTheLogWasNotEmptied() throws IOException {
        byte[] before;
        try (ChangeLog log = ChangeLog.open(folder, Progress.SILENT)) {
            log.append("base", 7, 70, edits("ADD_LINK", "a"));
            log.append("base", 0, 0, edits("ADD_LINK", "b"));
            log.append("base", 0, 0, edits("REMOVE_LINK", "a"));
            log.append("base", 0, 0, edits("ADD_LINK", "a"));
            before = Files.readAllBytes(folder.resolve("log"));
            log.fold();
        }
        assertThat(folder.resolve("log")).isEmptyFile();
        Files.write(folder.resolve("log"), before);
        append("c");
        assertThat(replayed()).containsExactly("Ab", "Ra", "Aa", "Ac");
        try (ChangeLog log = ChangeLog.open(folder, Progress.SILENT)) {
            assertThat(log.bodyOf(7)).hasValue(70);
        }
    }

    @Test
    void oneServerHoldsIt() throws IOException {
        try (ChangeLog log = ChangeLog.open(folder, Progress.SILENT)) {
            assertThatThrownBy(() -> append("a")).hasMessageContaining("Another server");
            log.append("base", 0, 0, edits("ADD_LINK", "b"));
        }
        assertThat(replayed()).containsExactly("Ab");
    }
}
