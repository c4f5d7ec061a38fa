package dev.ritz.spark;

import dev.ritz.kernel.Kernels;
import dev.ritz.spark.files.FileBytes;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A file that each executor puts together on its own disk and opens once, for all its tasks. What was opened is held softly: it stays for later
 * tasks and jobs, and gives way when memory runs short and no task is using it.
 *
 * @param <T> what the file becomes, which must be safe to share among threads
 */
final class BroadcastFile<T> implements Serializable {
    private static final long serialVersionUID = 1;
    private static final Logger LOG = LoggerFactory.getLogger(BroadcastFile.class);
    private static final Map<UUID, SoftReference<Object>> OPENED = new HashMap<>();

    /** Each piece is a broadcast of its own, which Spark can move to disk. */
    private static final int PIECE_BYTES = 8 << 20;

    private final UUID id = UUID.randomUUID();
    private final ArrayList<Broadcast<byte[]>> pieces;
    private final Class<T> type;
    private final FileBytes.FileWork<T> opener;

    /** Each task has its own copy of a broadcast, which keeps the contents from being collected while the task runs. */
    private transient @Nullable T held;

    BroadcastFile(SparkContext spark, FileBytes file, Class<T> type, FileBytes.FileWork<T> opener) {
        pieces = file.pieces(PIECE_BYTES)
                .map(JavaSparkContext.fromSparkContext(spark)::broadcast)
                .collect(Collectors.toCollection(ArrayList::new));
        this.type = type;
        this.opener = opener;
    }

    /** Called in a task. */
    T contents() {
        if (held == null) {
            held = open();
        }
        return held;
    }

    private T open() {
        synchronized (OPENED) {
            OPENED.values().removeIf(contents -> contents.refersTo(null));
            SoftReference<Object> known = OPENED.get(id);
            Object contents = known == null ? null : known.get();
            if (contents == null) {
                LOG.info("Opening {} {}; kernels: {}", type.getSimpleName(), id, Kernels.ACTIVE.description());
                contents = FileBytes.withScratchFile(this::assemble);
                OPENED.put(id, new SoftReference<>(contents));
            }
            return type.cast(contents);
        }
    }

    private T assemble(Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            for (Broadcast<byte[]> piece : pieces) {
                out.write(piece.value());
            }
        }
        return opener.on(file);
    }

    /** Called on the driver, once no task will need the file again. */
    void discard() {
        pieces.forEach(Broadcast::destroy);
        synchronized (OPENED) {
            OPENED.remove(id);
        }
    }
}
