package dev.ritz.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What tells one version of a file from another without reading it. {@code identity} is the inode, where there are any. */
public record FileStamp(@Nullable Object identity, long size, FileTime modified) {
    /** Empty if the file cannot be found. */
    public static Optional<FileStamp> of(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new FileStamp(now.fileKey(), now.size(), now.lastModifiedTime()));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    /** Whether this very file has been written to, rather than another put in its place. */
    boolean isRewrittenAs(FileStamp now) {
        return Objects.equals(identity, now.identity) && !equals(now);
    }
}
