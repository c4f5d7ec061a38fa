package dev.ritz.spark.files;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.UUID;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FilterFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;

/** Reads and writes single files wherever Spark can: on a local disk, in HDFS or in an object store. */
public final class RemoteFiles {
    private static final int BUFFER_BYTES = 1 << 16;

    private RemoteFiles() {}

    public static FileBytes read(SparkSession spark, String file) throws IOException {
        FilterFileSystem system = systemOf(spark, file);
        try (InputStream in = system.open(new Path(file), BUFFER_BYTES)) {
            return FileBytes.read(in, system.getFileStatus(new Path(file)).getLen());
        } catch (FileNotFoundException e) {
            throw new IllegalArgumentException(file + ": there is no such file.", e);
        }
    }

    /** Refuses a name that is taken, so that no long job is run for nothing. */
    public static void requireNew(SparkSession spark, String file) throws IOException {
        try {
            systemOf(spark, file).getFileStatus(new Path(file));
        } catch (FileNotFoundException free) {
            return;
        }
        throw new IllegalArgumentException(file + " exists already; remove it, or choose another name.");
    }

    /** Writes a new file, whole or not at all. */
    public static void write(SparkSession spark, FileBytes content, String file) throws IOException {
        requireNew(spark, file);
        FilterFileSystem system = systemOf(spark, file);
        Path temporary = new Path(file + "." + UUID.randomUUID() + ".tmp");
        try {
            try (OutputStream out = system.createFile(temporary).recursive().build()) {
                content.writeTo(out);
            }
            if (!system.rename(temporary, new Path(file))) {
                throw new IOException("Could not write " + file + ".");
            }
        } finally {
            system.delete(temporary, false);
        }
    }

    /** A model file has its own checksums. Hadoop's, in a file beside it, go stale when the command line replaces it. */
    private static FilterFileSystem systemOf(SparkSession spark, String file) throws IOException {
        FileSystem system = new Path(file).getFileSystem(spark.sessionState().newHadoopConf());
        return new FilterFileSystem(system instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : system);
    }
}
