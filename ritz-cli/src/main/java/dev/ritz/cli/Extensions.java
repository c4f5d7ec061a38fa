package dev.ritz.cli;

import dev.ritz.io.output.Format;
import dev.ritz.support.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What the name of a file to write says of its content. One such as {@code out.2} or {@code run.dat} says nothing. */
final class Extensions {
    private static final Set<String> PACKED =
            words("7z br bz bz2 bzip2 gz gzip lz lz4 lzma lzo rar snappy sz tar tbz tbz2 tgz txz xz z zip zst zstd");

    /** Formats other than those of {@link Format}. */
    private static final Set<String> OTHER = words(
            // Documents and pictures
            "adoc doc docx eps gif htm html ipynb jpeg jpg odt pdf png ppt pptx ps rst rtf svg"
                    + " tif tiff typ webp xhtml"
                    // Tables and databases
                    + " accdb arff arrow avro db dbf dta duckdb feather ipc mdb numbers ods orc psv sas7bdat sav sql"
                    + " sqlite sqlite3 xls xlsb xlsm xlt xltx xpt"
                    // Objects, arrays and models
                    + " bson cbor geojson h5 hdf hdf5 joblib json5 jsonld mat msgpack mtx nc npy npz onnx pb pickle pkl"
                    + " pt pth rda rdata rds ritz safetensors toml xml yaml yml"
                    // Graphs
                    + " adjlist cx cx2 cyjs cypher dl dot g6 gdf gephi gexf gml gpickle graphmlz gv lgl n3 ncol net nq"
                    + " nt owl paj pajek rdf s6 sif tgf tlp ttl xgmml");

    private Extensions() {}

    private static Set<String> words(String text) {
        return Set.of(text.split(" ", -1));
    }

    /** The last extension, in lower case and without its dot; or empty. */
    static String last(Path file) {
        return afterDot(name(file));
    }

    /** The extension before any {@code .gz}. */
    static String withinGzip(Path file) {
        return afterDot(name(file).replaceFirst("\\.gz$", ""));
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    private static String afterDot(String name) {
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    static boolean namesPacking(String extension) {
        return PACKED.contains(extension);
    }

    static boolean namesFormat(String extension) {
        return namesPacking(extension)
                || OTHER.contains(extension)
                || Format.withExtension(extension).isPresent();
    }

    static void requireModel(String option, Path file) {
        require(option, file, "ritz", "zip");
    }

    /** For an option that writes one format only: refuses the extension of another. The first that fits is advised. */
    static void require(String option, Path file, String... fitting) {
        String extension = last(file);
        if (namesFormat(extension) && !List.of(fitting).contains(extension)) {
            throw new BadInputException(option + " " + file + " would not be a ." + extension
                    + " file; end its name in ." + fitting[0] + ".");
        }
    }
}
