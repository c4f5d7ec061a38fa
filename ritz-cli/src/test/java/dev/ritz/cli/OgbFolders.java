package dev.ritz.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** Writes small folders in the layout of the Open Graph Benchmark. */
final class OgbFolders {
    private static final String MAGIC =
            new String(HexFormat.of().parseHex("80028a0a6cfc9c46f9206aa850192e"), StandardCharsets.ISO_8859_1);

    private OgbFolders() {}

    /** Each part maps the names of its arrays to their numbers; those named {@code edge...} hold pairs. */
    static Path write(
            Path folder,
            int nodes,
            String split,
            Map<String, int[]> train,
            Map<String, int[]> valid,
            Map<String, int[]> test)
            throws IOException {
        Path raw = Files.createDirectories(folder.resolve("raw"));
        gzip(raw.resolve("num-node-list.csv.gz"), nodes + "\n");
        StringBuilder edges = new StringBuilder();
        int[] ends = train.get("edge");
        for (int at = 0; at < ends.length; at += 2) {
            edges.append(ends[at]).append(',').append(ends[at + 1]).append('\n');
        }
        gzip(raw.resolve("edge.csv.gz"), edges.toString());
        Path parts = Files.createDirectories(folder.resolve("split").resolve(split));
        torchFile(parts.resolve("train.pt"), train);
        torchFile(parts.resolve("valid.pt"), valid);
        torchFile(parts.resolve("test.pt"), test);
        return folder;
    }

    private static void gzip(Path file, String text) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
    }

    /** PyTorch's legacy form: five pickles, here in pickle's text protocol, the fourth a dict of int64 arrays. */
    private static void torchFile(Path file, Map<String, int[]> arrays) throws IOException {
        StringBuilder pickles = new StringBuilder(MAGIC + "I1001\n.(d.(");
        arrays.forEach((name, numbers) -> {
            String shape = name.startsWith("edge") ? "I" + numbers.length / 2 + "\nI2\n" : "I" + numbers.length + "\n";
            pickles.append("V" + name + "\ncnumpy.core.multiarray\n_reconstruct\n(cnumpy\nndarray\n(I0\ntVb\ntR")
                    .append("(I1\n(" + shape + "tcnumpy\ndtype\n(Vi8\nI0\nI1\ntR(I3\nV<\nNNNI-1\nI-1\nI0\ntbI00\n")
                    .append("c_codecs\nencode\n(V");
            for (long number : numbers) {
                for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
                    pickles.append(String.format(Locale.ROOT, "\\u%04x", number >> shift & 0xff));
                }
            }
            pickles.append("\nVlatin1\ntRtb");
        });
        Files.writeString(file, pickles + "d.(l.", StandardCharsets.ISO_8859_1);
    }
}
