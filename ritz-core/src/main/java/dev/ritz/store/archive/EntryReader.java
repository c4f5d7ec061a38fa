package dev.ritz.store.archive;

import dev.ritz.kernel.Table;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads the entries of a model file's zip, as JSON or as safetensors. */
public final class EntryReader {
    /** Deflate packs no better than this, so a larger declared size is false. */
    private static final long BEST_RATIO = 1_032;

    private final ZipFile zip;
    private final long fileSize;
    private final @Nullable MappedZip mapped;

    private interface Parser<T> {
        T parse(InputStream in, long size) throws IOException;
    }

    private EntryReader(ZipFile zip, long fileSize, @Nullable MappedZip mapped) {
        this.zip = zip;
        this.fileSize = fileSize;
        this.mapped = mapped;
    }

    /** Copies the arrays, to the heap or to scratch files. */
    public static EntryReader copying(ZipFile zip) {
        return new EntryReader(zip, new File(zip.getName()).length(), null);
    }

    /** Leaves the arrays in the file, if it is laid out for that. Reading a damaged block then throws {@code damage}. */
    public static EntryReader inPlace(ZipFile zip, Supplier<RuntimeException> damage) throws IOException {
        try (FileChannel file = FileChannel.open(Path.of(zip.getName()))) {
            return new EntryReader(
                    zip, file.size(), MappedZip.of(zip, file, damage).orElse(null));
        }
    }

    public boolean isInPlace() {
        return mapped != null;
    }

    public boolean has(String name) {
        return zip.getEntry(name) != null;
    }

    public <T> T json(String name, Class<T> type) throws IOException {
        return parse(name, (in, size) -> Json.MAPPER.readValue(in, type));
    }

    public Table table(String name) throws IOException {
        Long start = mapped == null ? null : mapped.starts().get(name);
        return mapped == null || start == null
                ? parse(name, Safetensors::read)
                : Safetensors.map(mapped.bytes(), start, zip.getEntry(name).getSize());
    }

    public void checkSums() throws IOException {
        for (ZipEntry entry : zip.stream().toList()) {
            parse(entry.getName(), (in, size) -> size);
        }
    }

    private <T> T parse(String name, Parser<T> parser) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException("it has no " + name);
        }
        // ZipFile does not check the sums itself.
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            T value = parser.parse(in, Math.min(entry.getSize(), BEST_RATIO * fileSize));
            in.transferTo(OutputStream.nullOutputStream());
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(name + " fails its checksum");
            }
            return value;
        }
    }
}
