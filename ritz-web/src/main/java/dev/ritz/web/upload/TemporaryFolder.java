package dev.ritz.web.upload;

import dev.ritz.storage.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/** A private folder for the time that a reader or writer needs a file. */
final class TemporaryFolder implements AutoCloseable {
    private final Path root = Files.createTempDirectory(Scratch.folder(), "ritz-upload-");

    TemporaryFolder() throws IOException {}

    /** Each file has a folder of its own, where a reader finds nothing beside it. */
    Path folderFor(Role role) throws IOException {
        return Files.createDirectory(root.resolve(role.word()));
    }

    Path file(String name) {
        return root.resolve(name);
    }

    /** A message with the files called by their names alone. */
    String withoutPaths(String message) {
        return message.replaceAll(Pattern.quote(root + File.separator) + "[a-z-]+" + Pattern.quote(File.separator), "");
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(root);
    }
}
