package dev.ritz.evidence;

import dev.ritz.kernel.Table;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import java.util.Map;
import java.util.function.Supplier;

/** The arrays that one extractor derives from a view, under one name: those that the view has already, and the rest as they are made. */
final class KeptTable {
    private final String name;
    private Table table;

    KeptTable(String name, View view) {
        this.name = name;
        table = view.tables().byName().getOrDefault(name, Table.EMPTY);
    }

    Table part(String part, Supplier<Table> work) {
        if (table.part(part).isEmpty()) {
            Table made = work.get();
            table = table.with(part, made);
        }
        return table.part(part);
    }

    Tables asTables() {
        return new Tables(Map.of(name, table));
    }
}
