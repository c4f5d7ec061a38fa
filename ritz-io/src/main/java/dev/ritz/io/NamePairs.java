package dev.ritz.io;

import dev.ritz.NodePair;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.ReadSettings;
import dev.ritz.graph.Side;
import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.io.columns.EndCells;
import dev.ritz.io.columns.Ends;
import dev.ritz.io.columns.LinkColumns;
import dev.ritz.io.columns.TypeNames;
import dev.ritz.io.table.Parts;
import dev.ritz.io.table.Row;
import dev.ritz.io.table.Table;
import dev.ritz.io.table.TableOptions;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Place;
import dev.ritz.io.text.WholeNumbers;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The pairs of names in a table, with their order, repeats and orientation kept. The table is read like an edge file,
 * from standard input if the path is {@code -}, and may have no rows.
 */
public final class NamePairs {
    private final Place file;
    private final List<String> sources = new ArrayList<>();
    private final List<String> targets = new ArrayList<>();
    private final List<String> types = new ArrayList<>();
    private final LongArrayList lines = new LongArrayList();
    private final DoubleArrayList scores = new DoubleArrayList();

    private final Map<String, List<String>> otherColumns = new LinkedHashMap<>();

    /** What is read beside the pairs. */
    enum Extra {
        NOTHING,
        SCORES,
        OTHER_COLUMNS
    }

    private NamePairs(Place file) {
        this.file = file;
    }

    /** Reads pairs of a network's nodes. Columns that are named as in the network's file are matched by name. */
    public static NamePairs read(Path file, Network about, Progress progress) {
        return read(file, about, Extra.NOTHING, progress);
    }

    /** The same, keeping the {@link #otherColumns}. */
    public static NamePairs readWhole(Path file, Network about, Progress progress) {
        return read(file, about, Extra.OTHER_COLUMNS, progress);
    }

    /** Reads {@code source,target,score}. The scores are in the column of that name, or else in the only other one. */
    public static NamePairs readScored(Path file, Network about, Progress progress) {
        return read(file, about, Extra.SCORES, progress);
    }

    private static NamePairs read(Path file, Network about, Extra extra, Progress progress) {
        return Parts.read(
                List.of(file),
                TableOptions.DEFAULTS,
                columnsOf(about).header(),
                table -> of(table, about, extra, progress));
    }

    static ColumnOptions columnsOf(Network about) {
        ReadSettings settings = about.readSettings();
        // Without a header, the places of the graph's columns say nothing of these.
        Map<String, String> remembered =
                settings.values().containsKey(ColumnOptions.WIDTH) ? Map.of() : settings.values();
        return new ColumnOptions(null, null, null, null, null, null, null, null, remembered);
    }

    static NamePairs of(Table table, Network about, Extra extra, Progress progress) {
        NodeNames names = about.names();
        ColumnOptions columns = columnsOf(about);
        boolean scored = extra == Extra.SCORES;
        Predicate<String> isNode = name -> names.find(Side.SOURCE, name) >= 0 || names.find(Side.TARGET, name) >= 0;

        NamePairs pairs = new NamePairs(table.place());
        if (!table.sample().isEmpty()) {
            boolean typed = about.triples() != null && !scored;
            Ends ends = typed && table.header().isEmpty() && table.width() == 3
                    ? new Ends(0, 2)
                    : scored ? scoredEnds(table, columns, isNode) : LinkColumns.ofPairs(table, columns, isNode);
            pairs.fill(table, ends, typed ? typeColumn(table, ends, columns) : -1, extra, isNode);
        }
        Remarks remarks = new Remarks();
        remarks.addAll(table);
        remarks.sayTo(progress);
        return pairs;
    }

    /** The one that is named as in the graph's file, or for types, or that stands between the ends. */
    private static int typeColumn(Table table, Ends ends, ColumnOptions columns) {
        if (table.header().isEmpty()) {
            return table.width() == 3 ? 1 : -1;
        }
        int named = table.named(Objects.requireNonNullElse(columns.rememberedName("type"), "type"));
        return named >= 0 && !ends.has(named)
                ? named
                : TypeNames.find(table.header(), column -> ends.has(column) ? List.of() : List.of("any"));
    }

    private static Ends scoredEnds(Table table, ColumnOptions columns, Predicate<String> isNode) {
        return table.header().isEmpty() && table.width() == 3
                ? new Ends(0, 1)
                : LinkColumns.ofPairs(table, columns, isNode);
    }

    private void fill(Table table, Ends ends, int typeColumn, Extra extra, Predicate<String> isNode) {
        boolean scored = extra == Extra.SCORES;
        Map<Integer, List<String>> others = new TreeMap<>();
        IntStream.range(0, extra == Extra.OTHER_COLUMNS ? table.width() : 0)
                .filter(column -> !ends.has(column) && column != typeColumn)
                .forEach(column -> {
                    List<String> own = new ArrayList<>();
                    others.put(column, own);
                    String name = table.columnName(column);
                    otherColumns.put(otherColumns.containsKey(name) ? name + "_" + (column + 1) : name, own);
                });
        int scoreColumn = scored ? scoreColumn(table, ends) : -1;
        NumberColumn numbers = new NumberColumn("the score", table.delimiter());
        EndCells cells = new EndCells(table, ends, /* literal= */ true);
        ObjectOpenHashSet<String> names = new ObjectOpenHashSet<>();
        BiFunction<Row, Integer, String> nameIn = (row, column) -> {
            String plain = cells.name(row, column);
            return names.addOrGet(
                    plain.equals(row.cell(column)) || !isNode.test(row.cell(column)) ? plain : row.cell(column));
        };
        Map<Integer, Row> open = new LinkedHashMap<>();
        table.forEachRow(row -> {
            sources.add(nameIn.apply(row, ends.source()));
            targets.add(nameIn.apply(row, ends.target()));
            types.add(typeColumn < 0 ? "" : names.addOrGet(WholeNumbers.plain(row.cell(typeColumn))));
            lines.add(row.line());
            others.forEach((column, own) -> own.add(names.addOrGet(row.cell(column))));
            if (scored && numbers.observe(row.cell(scoreColumn))) {
                scores.add(numbers.parse(row.cell(scoreColumn), table.place(row)));
            } else if (scored) {
                open.put(scores.size(), row);
                scores.add(Double.NaN);
            }
        });
        open.forEach((index, row) -> scores.set((int) index, numbers.parse(row.cell(scoreColumn), table.place(row))));
    }

    private static int scoreColumn(Table table, Ends ends) {
        int named = table.named("score");
        int column = named >= 0 ? named : table.width() == 3 ? 3 - ends.source() - ends.target() : -1;
        if (column < 0 || ends.has(column)) {
            throw table.place().bad("a file of scores needs the columns source, target and score");
        }
        return column;
    }

    public int size() {
        return sources.size();
    }

    public List<NodePair> pairs() {
        return IntStream.range(0, size())
                .mapToObj(pair -> new NodePair(source(pair), target(pair), types.get(pair)))
                .toList();
    }

    /** The cells of each other column by its name, if the file was {@linkplain #readWhole read whole}. */
    public Map<String, List<String>> otherColumns() {
        return Collections.unmodifiableMap(otherColumns);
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

    /** Where the pair stands, for a message: "pairs.csv, line 3". */
    public String place(int pair) {
        return file.at(lines.getLong(pair)).toString();
    }
}
