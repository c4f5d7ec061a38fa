package dev.ritz.io.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** A zip file whose entries together stay within the limit on unpacked size, and are checked against their sums. */
public final class Archive {
    private final ZipFile zip;
    private final Place place;
    private final long packed;
    private long unpacked;

    private Archive(ZipFile zip, Place place, long packed) {
        this.zip = zip;
        this.place = place;
        this.packed = packed;
    }

    public static <T> T read(Path file, Place place, Input.Use<Archive, T> use) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return use.apply(new Archive(zip, place, Files.size(file)));
        } catch (ZipException e) {
            throw place.bad("this zip file is cut short or damaged (" + e.getMessage() + ")", e);
        }
    }

    /** The names of the files in it. */
    public List<String> names() throws ZipException {
        try {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        } catch (IllegalArgumentException e) {
            throw new ZipException("a name is not UTF-8");
        }
    }

    public <T> T entry(String name, Input.Use<InputStream, T> use) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw place.bad("the archive lacks " + Phrases.quote(name));
        }
        unpacked += entry.getSize();
        Unpacking.requireProportion(unpacked, packed, place);
        try (InputStream raw = zip.getInputStream(entry)) {
            CheckedInputStream summed = new CheckedInputStream(new Unpacking(raw, () -> packed, place), new CRC32());
            T result = use.apply(summed);
            IOUtils.consume(summed);
            // PyTorch can be told to leave the sum out.
            if (entry.getCrc() != 0 && summed.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("the checksum of " + Phrases.quote(name) + " is wrong");
            }
            return result;
        }
    }
}
