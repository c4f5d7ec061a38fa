package dev.ritz.web.live;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ritz.support.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import tools.jackson.databind.json.JsonMapper;

/** A file of batches, one on each line: the CRC-32C of its JSON in eight hexadecimal digits, a space, and the JSON. */
final class BatchFile {
    private static final int PREFIX = 9;

    private static final JsonMapper JSON = JsonMapper.builder()
            .changeDefaultPropertyInclusion(all -> all.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    private BatchFile() {}

    static byte[] line(Batch batch) {
        byte[] json = JSON.writeValueAsBytes(batch);
        return ByteBuffer.allocate(PREFIX + json.length + 1)
                .put(prefix(json, 0))
                .put(json)
                .put((byte) '\n')
                .array();
    }

    private static byte[] prefix(byte[] bytes, int from) {
        CRC32C sum = new CRC32C();
        sum.update(bytes, from, bytes.length - from);
        return (HexFormat.of().toHexDigits((int) sum.getValue()) + " ").getBytes(StandardCharsets.US_ASCII);
    }

    /**
     * Passes on the whole batches, and returns where they end. What follows is a record whose writing was cut off, and which
     * was therefore never acknowledged. Damage before a whole batch cannot be that, and is refused.
     */
    static long read(Path file, Consumer<Batch> action) throws IOException {
        if (!Files.exists(file)) {
            return 0;
        }
        long size = Files.size(file);
        long whole = 0;
        boolean cut = false;
        // In this encoding each byte is a character.
        try (BufferedReader lines = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                byte[] bytes = line.getBytes(StandardCharsets.ISO_8859_1);
                if (bytes.length < PREFIX
                        || whole + bytes.length == size
                        || !Arrays.equals(bytes, 0, PREFIX, prefix(bytes, PREFIX), 0, PREFIX)) {
                    cut = true;
                } else if (cut) {
                    throw damaged(file, whole);
                } else {
                    action.accept(JSON.readValue(bytes, PREFIX, bytes.length - PREFIX, Batch.class));
                    whole += bytes.length + 1;
                }
            }
        }
        return whole;
    }

    static BadInputException damaged(Path file, long at) {
        return new BadInputException(
                file + " is damaged after byte " + at
                        + ", so some acknowledged changes cannot be read. Restore it from a backup, or move its folder away to serve without any of them.");
    }
}
