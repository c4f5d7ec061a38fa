package dev.ritz.web.upload;

import dev.ritz.support.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file that arrives in pieces, and is held in memory. It no longer changes once it is whole. */
final class UploadedFile {
    private static final int LONGEST_NAME = 80;

    private final String name;
    private final int size;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    UploadedFile(String name, int size) {
        this.name = plain(name);
        this.size = size;
    }

    /** A name that can be no path, address or benchmark. Its end is kept, since the extension may tell the format. */
    private static String plain(String given) {
        String name = given.replaceFirst("(?s).*[/\\\\]", "").replaceAll("[\\p{C}:*?\"<>|]", "_");
        int excess = name.codePointCount(0, name.length()) - LONGEST_NAME;
        return name.matches("[.\\s-]*") ? "upload" : name.substring(name.offsetByCodePoints(0, Math.max(0, excess)));
    }

    String name() {
        return name;
    }

    boolean isWhole() {
        return bytes.size() == size;
    }

    void append(String ofName, int ofSize, int offset, byte[] piece) {
        if (!plain(ofName).equals(name) || ofSize != size || offset != bytes.size() || piece.length > size - offset) {
            throw outOfOrder();
        }
        bytes.writeBytes(piece);
    }

    static BadInputException outOfOrder() {
        return new BadInputException("This piece does not continue the file that is being sent; send the file again.");
    }

    Path writeIn(Path folder) throws IOException {
        Path file = place(folder);
        try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
            bytes.writeTo(out);
        }
        return file;
    }

    /** Without a UTF-8 locale the JVM can name a file only in ASCII. */
    private Path place(Path folder) {
        try {
            return folder.resolve(name);
        } catch (InvalidPathException e) {
            return folder.resolve(name.replaceAll("\\P{ASCII}", "_"));
        }
    }
}
