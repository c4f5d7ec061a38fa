package dev.ritz.web.upload;

import dev.ritz.io.FirstRows;
import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import dev.ritz.io.Reading;
import dev.ritz.io.table.Database;
import dev.ritz.io.text.Input;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import dev.ritz.support.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * One attempt to read the uploaded files, which are on the disk only meanwhile. Its sentences name settings as options,
 * which the page turns into the names of its controls.
 *
 * @param reading null if there is a problem
 */
record UploadReading(@Nullable FirstRows table, @Nullable Reading reading, List<String> notes, String problem) {
    private static final int ROWS = 6;
    private static final int COLUMNS = 100;

    static UploadReading of(Map<Role, UploadedFile> files, ReadOptions options) {
        try (TemporaryFolder folder = new TemporaryFolder()) {
            Map<Role, Path> paths = new EnumMap<>(Role.class);
            for (Map.Entry<Role, UploadedFile> file : files.entrySet()) {
                paths.put(file.getKey(), file.getValue().writeIn(folder.folderFor(file.getKey())));
            }
            return read(paths, options, folder);
        } catch (IOException e) {
            throw new UncheckedIOException("Could not keep the upload in the temporary folder.", e);
        }
    }

    private static UploadReading read(Map<Role, Path> paths, ReadOptions options, TemporaryFolder folder) {
        Path links = Objects.requireNonNull(paths.get(Role.LINKS));
        Notes notes = new Notes();
        FirstRows table = null;
        try {
            paths.values().forEach(UploadReading::refuseDatabase);
            table = FirstRows.of(links, options, ROWS, COLUMNS).orElse(null);
            Reading reading = Networks.inspect(
                    links,
                    options.withNodes(paths.get(Role.NODES))
                            .withTargetNodes(paths.get(Role.TARGET_NODES))
                            .withProgress(notes));
            return new UploadReading(
                    table, reading, notes.all.stream().map(folder::withoutPaths).toList(), "");
        } catch (BadInputException e) {
            return new UploadReading(
                    table, null, List.of(), folder.withoutPaths(e.sentence().spelled(Spelling.OPTION)));
        }
    }

    /** Its views are queries, and the page runs none. */
    private static void refuseDatabase(Path file) {
        if (Input.read(file, Database::isSqlite)) {
            throw new BadInputException(file + " is a database, which the page does not open; save its table as CSV.");
        }
    }

    private static final class Notes implements Progress {
        private final List<String> all = new CopyOnWriteArrayList<>();

        @Override
        public Stage begin(String title, long steps) {
            return done -> {};
        }

        @Override
        public void note(String sentence) {
            all.add(sentence);
        }

        @Override
        public void note(Message sentence) {
            note(sentence.spelled(Spelling.OPTION));
        }
    }
}
