package dev.ritz.store.archive;

import dev.ritz.storage.MappedBytes;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A zip that is as an {@link EntryWriter} left it, mapped. {@code starts} has the first byte of each entry's content. */
record MappedZip(MappedBytes bytes, Map<String, Long> starts) {
    /**
     * Empty for a zip that another program wrote or has packed anew.
     *
     * @param damage what to throw, whenever that is, for a block that fails its checksum
     */
    static Optional<MappedZip> of(ZipFile zip, FileChannel file, Supplier<RuntimeException> damage) throws IOException {
        Map<String, Long> starts = new HashMap<>();
        LongArrayList headers = new LongArrayList();
        long at = 0;
        // Java does not say where an entry is, so this goes from one local header to the next.
        for (ZipEntry entry : zip.stream().toList()) {
            ByteBuffer header = ByteBuffer.allocate(ZipEntry.LOCHDR).order(ByteOrder.LITTLE_ENDIAN);
            file.read(header, at);
            long start = at + ZipEntry.LOCHDR + header.getChar(ZipEntry.LOCNAM) + header.getChar(ZipEntry.LOCEXT);
            if (entry.getMethod() != ZipEntry.STORED
                    || header.getInt(0) != ZipEntry.LOCSIG
                    || start % Long.BYTES != 0
                    || entry.getSize() > file.size() - start) {
                return Optional.empty();
            }
            if (entry.getName().equals(BlockSums.ENTRY)
                    && entry.getSize() == (long) Integer.BYTES * MappedBytes.blocksIn(at)) {
                // A sum that is damaged fails its block, so these need no check of their own.
                IntBuffer sums = file.map(FileChannel.MapMode.READ_ONLY, start, entry.getSize())
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asIntBuffer();
                MappedBytes bytes = MappedBytes.checked(file, at, (block, sum) -> {
                    if (sums.get(block) != sum) {
                        throw damage.get();
                    }
                });
                headers.forEach(place -> bytes.require(place, ZipEntry.LOCHDR));
                return Optional.of(new MappedZip(bytes, starts));
            }
            starts.put(entry.getName(), start);
            headers.add(at);
            at = start + entry.getSize();
        }
        return Optional.empty();
    }
}
