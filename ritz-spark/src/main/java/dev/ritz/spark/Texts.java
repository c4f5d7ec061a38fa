package dev.ritz.spark;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.Serializable;
import java.util.Iterator;
import org.apache.spark.sql.Row;

/** Strings back to back in one array. */
final class Texts implements Serializable {
    private static final long serialVersionUID = 1;

    private final StringBuilder characters = new StringBuilder();
    private int[] ends = new int[0];
    private int size;

    /** The first column of the rows. */
    static Texts of(Iterator<Row> rows) {
        Texts texts = new Texts();
        rows.forEachRemaining(row -> texts.add(row.getString(0)));
        return texts;
    }

    void add(String text) {
        ends = IntArrays.grow(ends, size + 1);
        ends[size++] = characters.append(text).length();
    }

    int size() {
        return size;
    }

    int length() {
        return characters.length();
    }

    String get(int index) {
        return characters.substring(index == 0 ? 0 : ends[index - 1], ends[index]);
    }
}
