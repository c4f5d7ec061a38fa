package dev.ritz.io.benchmark;

import dev.ritz.io.text.Archive;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.Progress;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** The cache of benchmarks. A set appears in it whole or not at all, and is never fetched twice. */
public final class Downloads {
    private static final int TIMEOUT_MILLIS = 60_000;

    private final Path cache;
    private final @Nullable Mirror mirror;

    /** A mirror serves each file as {@code MIRROR/FAMILY/FILE}, in place of its makers' host. */
    private Downloads(Path cache, @Nullable String mirror) {
        this.cache = cache;
        this.mirror = mirror == null ? null : new Mirror(mirror);
    }

    /** By {@code RITZ_CACHE}, else {@code XDG_CACHE_HOME} or the home folder; and by {@code RITZ_MIRROR}. */
    public static Downloads of(Map<String, String> environment) {
        String own = environment.getOrDefault("RITZ_CACHE", "");
        String shared = environment.getOrDefault("XDG_CACHE_HOME", "");
        String mirror = environment.getOrDefault("RITZ_MIRROR", "");
        Path cache = !own.isEmpty()
                ? Path.of(own)
                : shared.isEmpty()
                        ? Path.of(System.getProperty("user.home"), ".cache", "ritz")
                        : Path.of(shared, "ritz");
        return new Downloads(cache, mirror.isEmpty() ? null : mirror);
    }

    /** The set's folder in the cache, after downloading it if it is not there. */
    public Path fetch(BenchmarkName name, Progress progress) {
        Path folder = cache.resolve(name.family()).resolve(name.set());
        if (Files.isDirectory(folder)) {
            return folder;
        }
        try {
            Path work = Files.createTempDirectory(Files.createDirectories(cache), ".download-");
            Thread sweep = new Thread(() -> FileUtils.deleteQuietly(work.toFile()));
            Runtime.getRuntime().addShutdownHook(sweep);
            try {
                publish(download(name, work, progress), folder);
            } finally {
                FileUtils.deleteQuietly(work.toFile());
                Runtime.getRuntime().removeShutdownHook(sweep);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Could not download " + name + " from " + base(name) + " into " + cache + " (" + e + ").", e);
        }
        progress.note("Downloaded " + name + " to " + folder + ".");
        return folder;
    }

    private String base(BenchmarkName name) {
        return mirror == null ? name.home() : mirror.address() + "/" + name.family();
    }

    private Path download(BenchmarkName name, Path work, Progress progress) throws IOException {
        Path content = Files.createDirectory(work.resolve("content"));
        for (String file : name.files()) {
            URI address = URI.create(base(name) + "/" + file);
            if (file.endsWith(".zip")) {
                copy(address, work.resolve(file), name, progress);
                unpack(work.resolve(file), Place.of(address.toString()), content);
            } else {
                copy(address, content.resolve(file), name, progress);
            }
        }
        List<Path> top = Folders.list(content, "(?!__MACOSX).*");
        Path root = top.size() == 1 && Files.isDirectory(top.get(0)) ? top.get(0) : content;
        if (!name.isLaidOutIn(root)) {
            throw Place.of(base(name)).bad("what it sent for " + name + " is not that set");
        }
        return root;
    }

    private void copy(URI address, Path file, BenchmarkName name, Progress progress) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        if (mirror != null) {
            mirror.logIn(connection);
        }
        try {
            if (connection.getResponseCode() == HttpURLConnection.HTTP_NOT_FOUND) {
                throw Place.of(name.toString()).bad("there is no such set at " + address + "; letter case matters");
            }
            if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
                throw new IOException("the server answered " + connection.getResponseCode());
            }
            long length = connection.getContentLengthLong();
            try (InputStream in = connection.getInputStream();
                    OutputStream out = Files.newOutputStream(file);
                    Progress.Stage stage = progress.begin("Downloading " + file.getFileName(), length)) {
                byte[] buffer = new byte[1 << 16];
                for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                    out.write(buffer, 0, count);
                    stage.advance(count);
                }
            }
            if (Files.size(file) < length) {
                throw new EOFException("cut short after " + Files.size(file) + " of " + length + " bytes");
            }
        } finally {
            connection.disconnect();
        }
        verify(file, address, name);
    }

    private static void verify(Path file, URI address, BenchmarkName name) throws IOException {
        String expected = name.checksums().get(String.valueOf(file.getFileName()));
        if (expected == null) {
            return;
        }
        String found = new DigestUtils(DigestUtils.getSha256Digest()).digestAsHex(file);
        if (!found.equals(expected)) {
            throw Place.of(address.toString())
                    .bad("its SHA-256 is " + found + ", and that of the published file is " + expected
                            + "; nothing was kept. Set RITZ_MIRROR to an address that has the published files");
        }
    }

    private static void unpack(Path zip, Place place, Path folder) throws IOException {
        Archive.read(zip, place, archive -> {
            for (String name : archive.names()) {
                Path file = folder.resolve(name).normalize();
                if (!file.startsWith(folder.normalize())) {
                    throw place.bad("its entry " + Phrases.quote(name) + " points outside the archive");
                }
                FileUtils.createParentDirectories(file.toFile());
                archive.entry(name, bytes -> Files.copy(bytes, file));
            }
            return folder;
        });
    }

    private static void publish(Path root, Path folder) throws IOException {
        FileUtils.createParentDirectories(folder.toFile());
        try {
            Files.move(root, folder, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Another run may have fetched the same set meanwhile.
            if (!Files.isDirectory(folder)) {
                throw e;
            }
        }
    }
}
