package dev.ritz.io.split;

import dev.ritz.io.text.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The five tables of a split, under our names and under HeaRT's. */
enum SplitFile {
    TRAIN("train", "train_pos.txt"),
    VALID("valid", "valid_pos.txt"),
    VALID_NEGATIVE("valid-negative", "valid_neg.txt"),
    TEST("test", "test_pos.txt"),
    TEST_NEGATIVE("test-negative", "test_neg.txt");

    private final String stem;
    private final String heartName;

    SplitFile(String stem, String heartName) {
        this.stem = stem;
        this.heartName = heartName;
    }

    /** The name that it is written under. */
    String fileName() {
        return stem + ".csv";
    }

    Optional<Path> findIn(Path folder) {
        List<Path> found = Stream.of(fileName(), stem + ".csv.gz", stem + ".tsv", stem + ".tsv.gz", heartName)
                .map(folder::resolve)
                .filter(Files::exists)
                .toList();
        if (found.size() > 1) {
            throw Place.of(folder)
                    .bad("it has both " + found.get(0).getFileName() + " and "
                            + found.get(1).getFileName() + "; keep one");
        }
        return found.stream().findFirst();
    }
}
