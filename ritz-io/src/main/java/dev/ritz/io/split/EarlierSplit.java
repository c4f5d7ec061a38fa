package dev.ritz.io.split;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Tells a split that Ritz wrote, which can be drawn again, from files of the same names that are someone's work. A
 * manifest may be written by hand too, so only one in the writer's exact layout counts.
 */
final class EarlierSplit {
    private static final String HEADER = "source,target\n";
    private static final int MOST_MANIFEST_BYTES = 4096;

    /** Without checksums, an edited table could not be told from one as written. Ritz never writes the protocol {@code fixed}. */
    private static final Pattern MANIFEST = Pattern.compile("""
            \\{
              "protocol": "(?!fixed)[a-z]+",
              "seed": -?\\d+,
              "validationVisible": (?:true|false),
              "%s": \\{(?<checksums>[^}]*)}
            }
            """.formatted(Manifest.CHECKSUMS));

    private EarlierSplit() {}

    /** A file that a new split would replace or clash with, and that is not as Ritz wrote it. */
    static Optional<Path> foreignFile(Path folder) {
        try {
            Path manifest = folder.resolve(Manifest.FILE);
            Matcher layout = MANIFEST.matcher(start(manifest, MOST_MANIFEST_BYTES));
            boolean written = layout.matches();
            for (SplitFile table : SplitFile.values()) {
                Optional<Path> file = table.findIn(folder);
                if (file.isPresent() && !(written && isAsWritten(file.get(), table, layout))) {
                    return file;
                }
            }
            return Files.exists(manifest) && !written ? Optional.of(manifest) : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException("Could not read the files in " + folder + ": " + e.getMessage() + ".", e);
        }
    }

    private static boolean isAsWritten(Path file, SplitFile table, Matcher manifest) throws IOException {
        if (!file.endsWith(table.fileName()) || !start(file, HEADER.length()).equals(HEADER)) {
            return false;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return manifest.group("checksums").contains(DigestUtils.sha256Hex(bytes));
        }
    }

    private static String start(Path file, int length) throws IOException {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return new String(bytes.readNBytes(length), StandardCharsets.UTF_8);
        }
    }
}
