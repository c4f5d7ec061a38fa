package dev.ritz.io;

import dev.ritz.io.format.LinkColumns;
import dev.ritz.io.format.LinkOptions;
import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.io.table.TableOptions;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Place;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The pairs of names in a table, with their order, repeats and orientation kept. The table is read like an edge file,
 * from standard input if the path is {@code -}, and may have no rows.
 */
public final class NamePairs {
    private final Place file;
    private final List<String> sources = new ArrayList<>();
    private final List<String> targets = new ArrayList<>();
    private final LongArrayList lines = new LongArrayList();
    private final DoubleArrayList scores = new DoubleArrayList();

    private NamePairs(Place file) {
        this.file = file;
    }

    public static NamePairs read(Path file, Progress progress) {
        return read(file, /* scored= */ false, progress);
    }

    /** Reads {@code source,target,score}. The scores are in the column of that name, or else in the third. */
    public static NamePairs readScored(Path file, Progress progress) {
        return read(file, /* scored= */ true, progress);
    }

    private static NamePairs read(Path file, boolean scored, Progress progress) {
        return Input.read(
                file,
                input -> Table.read(
                        input, TableOptions.DEFAULTS, LinkColumns.purpose(LinkOptions.DEFAULTS), progress, table -> {
                            NamePairs pairs = new NamePairs(table.place());
                            if (!table.sample().isEmpty()) {
                                pairs.fill(table, scored, progress);
                            }
                            return pairs;
                        }));
    }

    private void fill(Table table, boolean scored, Progress progress) {
        LinkColumns ends = LinkColumns.withoutOptions(table, progress);
        int scoreColumn = scored ? scoreColumn(table, ends) : -1;
        NumberColumn numbers = new NumberColumn("the score", table.delimiter());
        ObjectOpenHashSet<String> names = new ObjectOpenHashSet<>();
        Map<Integer, Row> open = new LinkedHashMap<>();
        table.forEachRow(row -> {
            sources.add(names.addOrGet(LinkColumns.end(table, row, ends.source())));
            targets.add(names.addOrGet(LinkColumns.end(table, row, ends.target())));
            lines.add(row.line());
            if (scored && numbers.observe(row.cell(scoreColumn))) {
                scores.add(numbers.parse(row.cell(scoreColumn), table.place(row)));
            } else if (scored) {
                open.put(scores.size(), row);
                scores.add(Double.NaN);
            }
        });
        open.forEach((index, row) -> scores.set((int) index, numbers.parse(row.cell(scoreColumn), table.place(row))));
    }

    private static int scoreColumn(Table table, LinkColumns ends) {
        int named = Headers.keys(table.header()).indexOf("score");
        int column = named >= 0 ? named : table.width() == 3 ? 2 : -1;
        if (column < 0 || column == ends.source() || column == ends.target()) {
            throw table.place().bad("a file of scores needs the columns source, target and score");
        }
        return column;
    }

    public int size() {
        return sources.size();
    }

    /** The name as the file spells it. */
    public String source(int pair) {
        return sources.get(pair);
    }

    public String target(int pair) {
        return targets.get(pair);
    }

    /** The pair's finite score, if the file was {@linkplain #readScored read with scores}. */
    public double score(int pair) {
        return scores.getDouble(pair);
    }

    public long line(int pair) {
        return lines.getLong(pair);
    }

    /** Where the pair stands, for a message: "pairs.csv, line 3". */
    public String place(int pair) {
        return file.at(line(pair)).toString();
    }
}
