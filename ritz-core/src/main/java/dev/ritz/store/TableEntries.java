package dev.ritz.store;

import dev.ritz.kernel.Table;
import dev.ritz.sampling.Tables;
import dev.ritz.store.archive.EntryReader;
import dev.ritz.store.archive.EntryWriter;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The tables' part of a model file. One whose entry is absent is computed when it is needed. */
final class TableEntries {
    private TableEntries() {}

    private static String entryOf(String table) {
        return "tables/" + table + ".safetensors";
    }

    static void write(Tables tables, EntryWriter out) throws IOException {
        for (Map.Entry<String, Table> named : tables.byName().entrySet()) {
            out.table(entryOf(named.getKey()), named.getValue());
        }
    }

    static Tables read(EntryReader in, List<String> names) throws IOException {
        Map<String, Table> tables = new HashMap<>();
        for (String name : names) {
            if (in.has(entryOf(name))) {
                tables.put(name, in.table(entryOf(name)));
            }
        }
        return new Tables(tables);
    }
}
