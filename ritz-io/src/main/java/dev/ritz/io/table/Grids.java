package dev.ritz.io.table;

import dev.ritz.io.text.Input;
import dev.ritz.support.Message;
import java.io.IOException;
import java.util.Map;

/** Chooses the reader of a table by the file's first bytes. */
final class Grids {
    private static final String UNPACK = " data is not read; unpack it, or pipe it in as -";

    /** By their first bytes, the binary files that people take for tables. */
    private static final Map<String, String> OTHER_BINARIES = Map.of(
            "\320\317\021\340", "this is an old .xls workbook, or one with a password; save it as plain .xlsx or CSV",
            "\223NUMPY", "this is a NumPy array, where a table is needed; a matrix of features goes to {nodes}",
            "BZh91AY", "bzip2" + UNPACK,
            "\3757zXZ", "xz" + UNPACK,
            "\050\265\057\375", "Zstandard" + UNPACK);

    private Grids() {}

    /** The grid is open only during its use. */
    static <T> T read(Input input, TableOptions options, Purpose purpose, Input.Use<Grid, T> use) throws IOException {
        if (input.startsWith("PK\003\004")) {
            return Workbook.read(input, options.sheet(), purpose, use);
        }
        if (options.sheet() != null) {
            throw input.place().bad(Message.of("this is no workbook, so {sheet} does not apply"));
        }
        if (Database.isSqlite(input)) {
            return Database.read(input, database -> database.read(null, use));
        }
        // A name may start with PAR1, but not go on with the first byte of a page's header.
        if (input.startsWith("PAR1\025")
                || (input.startsWith("PAR1") && input.extension().equals("parquet"))) {
            return ParquetTable.read(input, use);
        }
        for (Map.Entry<String, String> binary : OTHER_BINARIES.entrySet()) {
            if (input.startsWith(binary.getKey())) {
                throw input.place().bad(Message.of(binary.getValue()));
            }
        }
        if (input.startsWith(FrameTable.MAGIC)) {
            return use.apply(FrameTable.open(input));
        }
        if (JsonText.recognises(input)) {
            return JsonTable.read(input, options.encoding(), purpose, use);
        }
        return use.apply(DelimitedText.open(input, options, purpose));
    }
}
