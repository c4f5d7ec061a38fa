package dev.ritz.io.text;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** An open file or pipe, unpacked if it is gzip. It is read once, from start to end. */
public final class Input {
    private static final int BUFFER = 1 << 16;
    private static final int HEAD = 4096;

    private final Place place;
    private final InputStream bytes;
    private final @Nullable Path plainFile;
    private final byte[] head;

    /** Work on something open. */
    @FunctionalInterface
    public interface Use<S, T> {
        T apply(S open) throws IOException;
    }

    private Input(Place place, InputStream stream, @Nullable Path plainFile) throws IOException {
        this.place = place;
        this.bytes = new BufferedInputStream(stream, BUFFER);
        this.plainFile = plainFile;
        head = peek(HEAD);
    }

    /** Opens a file, or standard input for {@code -}, and closes it after use. A failure to read becomes bad input. */
    public static <T> T read(Path file, Use<Input, T> use) {
        boolean standard = file.toString().equals("-");
        Place place = Place.of(standard ? "standard input" : file.toString());
        if (!standard && Files.isDirectory(file)) {
            throw place.bad("this is a folder, where a file is needed");
        }
        try (InputStream stream = standard ? CloseShieldInputStream.wrap(System.in) : open(file)) {
            BoundedInputStream counted =
                    BoundedInputStream.builder().setInputStream(stream).get();
            Input input = new Input(place, counted, !standard && Files.isRegularFile(file) ? file : null);
            if (!input.startsWith("\037\213")) {
                return use.apply(input);
            }
            try (InputStream unpacked = GzipCompressorInputStream.builder()
                    .setInputStream(input.bytes)
                    .setDecompressConcatenated(true)
                    .get()) {
                return use.apply(new Input(place, new Unpacking(unpacked, counted::getCount, place), null));
            }
        } catch (IOException e) {
            throw place.bad(cause(e), e);
        } catch (UncheckedIOException e) {
            throw place.bad(cause(e.getCause()), e);
        }
    }

    /** The stream of a channel asks for its position, which a pipe does not have. */
    private static InputStream open(Path file) throws IOException {
        return Files.exists(file) && !Files.isRegularFile(file)
                ? new FileInputStream(file.toFile())
                : Files.newInputStream(file);
    }

    static String cause(@Nullable IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "there is no permission to read it";
        }
        if (failure == null || failure instanceof EOFException) {
            return "the file is cut short";
        }
        return "it is damaged or cannot be read (" + failure.getMessage() + ")";
    }

    /** The file as a whole. */
    public Place place() {
        return place;
    }

    /** In lower case, without the dot, and before any {@code .gz}. */
    public String extension() {
        return extensionOf(place.file());
    }

    public static String extensionOf(String file) {
        return FilenameUtils.getExtension(
                file.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "").replace(':', '_'));
    }

    /** Whether the first bytes are these, given as Latin-1. */
    public boolean startsWith(String magic) {
        return new String(head, StandardCharsets.ISO_8859_1).startsWith(magic);
    }

    /** The first few thousand characters, good enough to tell a format by: whatever is not ASCII is left out. */
    public String head() {
        return new String(head, StandardCharsets.ISO_8859_1).replaceAll("[^\\x01-\\x7f]", "");
    }

    /** The first bytes, which stay to be read. */
    public byte[] peek(int most) throws IOException {
        bytes.mark(most);
        byte[] start = bytes.readNBytes(most);
        bytes.reset();
        return start;
    }

    public InputStream bytes() {
        return bytes;
    }

    /** The text, in the encoding that a byte-order mark names or else the given one. */
    public BufferedReader text(Charset encoding) throws IOException {
        return new BufferedReader(new CheckedText(bytes, encoding, place, /* markup= */ false), BUFFER);
    }

    /** The same for XML, whose lines may be of any length. */
    BufferedReader markup(Charset encoding) throws IOException {
        return new BufferedReader(new CheckedText(bytes, encoding, place, /* markup= */ true), BUFFER);
    }

    public Lines lines(Charset encoding) throws IOException {
        return new Lines(text(encoding), place);
    }

    /** For formats that are read from their end. What came through a pipe or gzip is copied to a temporary file. */
    public <T> T asFile(Use<Path, T> use) throws IOException {
        if (plainFile != null) {
            return use.apply(plainFile);
        }
        Path copy = Files.createTempFile("ritz-", ".tmp");
        try {
            try (var out = Files.newOutputStream(copy)) {
                bytes.transferTo(out);
            }
            return use.apply(copy);
        } finally {
            Files.delete(copy);
        }
    }
}
