package dev.ritz.io.format;

import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.ReadSettings;
import dev.ritz.graph.Side;
import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.io.table.Headers;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.io.text.TimeColumn;
import dev.ritz.support.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a reader found in a file: links not yet merged, what describes their nodes, and how it was all read. */
public final class Draft {
    /** What the formats without columns call their weights and times. */
    private static final List<String> VALUE_NAMES =
            List.of(ColumnOptions.NONE, "weight", "value", "year", "interaction");

    private final String format;
    private final Place place;
    private final Declared declared;
    private final LinkOptions options;
    private final NetworkBuilder links;
    private final Map<String, String> usedColumns = new LinkedHashMap<>();
    private final List<String> unusedColumns = new ArrayList<>();
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final List<String> remarks = new ArrayList<>();
    private final Map<Side, NodeData> nodeData = new EnumMap<>(Side.class);
    private boolean twoSided;
    private boolean directed;
    private int firstNumber;

    /** What a file says of its own links. */
    public enum Declared {
        NOTHING,
        DIRECTED,
        /** SNAP calls a file directed that lists each undirected link both ways. */
        DIRECTED_UNLESS_SYMMETRIC,
        UNDIRECTED,
        TWO_SIDED,
        /** The ends have names such as user and item. */
        TWO_KINDS
    }

    /** The user's word holds first, then sides that the file declares, then the file that a model was trained on. */
    Draft(String format, Place place, Declared declared, LinkOptions options) {
        this.format = format;
        this.place = place;
        this.declared = declared;
        this.options = options;
        twoSided = declared == Declared.TWO_SIDED
                ? !Boolean.FALSE.equals(options.bipartite())
                : Objects.requireNonNullElse(options.knownSides(), declared == Declared.TWO_KINDS);
        directed = !twoSided
                && Objects.requireNonNullElse(
                        options.knownDirection(),
                        declared == Declared.DIRECTED || declared == Declared.DIRECTED_UNLESS_SYMMETRIC);
        if (declared == Declared.UNDIRECTED && directed) {
            throw place.bad(Message.of(
                    "the file declares its links undirected, so the order of their ends means nothing; %s",
                    options.directed() == null
                            ? Message.of("the model needs directed ones")
                            : Message.of("leave out {directed}")));
        }
        links = twoSided
                ? NetworkBuilder.twoSided()
                : directed ? NetworkBuilder.directed() : NetworkBuilder.undirected();
    }

    /** For a format that has no columns to choose from. */
    static Draft withoutColumns(String format, Place place, Declared declared, LinkOptions options) {
        ColumnOptions columns = options.columns();
        Stream.of(
                        columns.source(),
                        columns.target(),
                        columns.weight(),
                        columns.time(),
                        columns.type(),
                        columns.group(),
                        columns.member())
                .filter(column -> column != null && !VALUE_NAMES.contains(column))
                .findFirst()
                .ifPresent(column -> {
                    throw place.bad("it has no column " + Phrases.quote(column) + ", being " + format
                            + "; leave out the option that names it");
                });
        if (ColumnOptions.namesColumn(columns.link())) {
            throw place.bad(Message.of("all its rows are links, being %s; leave out {link-column}", format));
        }
        return new Draft(format, place, declared, options);
    }

    /** For such a format whose nodes share one numbering unless it has two sides. */
    public static Draft ofNumbered(String format, Place place, Declared declared, LinkOptions options) {
        if (Boolean.TRUE.equals(options.knownSides()) && declared != Declared.TWO_SIDED) {
            throw place.bad(Message.of(
                    "its %s graph has no sources and targets to make two sides of; leave out {bipartite}", format));
        }
        return withoutColumns(format, place, declared, options);
    }

    /** Adds a link between nodes that are named by their numbers. */
    public void addLink(int source, int target) {
        links.addLink(String.valueOf(source), String.valueOf(target));
    }

    /** Among arcs, a link that has no direction runs both ways. The type is empty if it has none. */
    void addLink(String source, String type, String target, double weight, double time, boolean undirected) {
        if (type.isEmpty()) {
            links.addLink(source, target, weight, time);
        } else {
            links.addTriple(source, type, target, weight, time);
        }
        if (directed && undirected && !source.equals(target)) {
            addLink(/* source= */ target, type, /* target= */ source, weight, time, false);
        }
    }

    /** For a format in which every link has a type. Says whether they are to be read. */
    boolean usesTypes(String called) {
        boolean wanted = !ColumnOptions.NONE.equals(options.columns().wanted("type"));
        if (wanted) {
            useAndRemember("type", called);
        } else {
            leaveUnused(List.of(called));
        }
        return wanted;
    }

    /** Links that all have the same type are plain links, unless someone has asked for it. Says whether types stay. */
    public boolean settleTypes(int count) {
        ColumnOptions columns = options.columns();
        boolean asked = columns.type() != null
                || options.shape() == TableShape.TRIPLES
                || columns.rememberedName("type") != null;
        if (count == 1 && !asked) {
            links.dropTypes();
            unusedColumns.add(usedColumns.remove("type"));
            settings.remove(ColumnOptions.setting("type"));
        }
        return usedColumns.containsKey("type");
    }

    /** Once a table's rows are in, takes from them what neither the user nor the file has said for certain. */
    void settleSides(Sides.Hints hints) {
        settleSides(hints, () -> new RecordCounts(links));
    }

    /** The same for rows that are counted elsewhere. */
    void settleSides(Sides.Hints hints, Supplier<EndCounts> counts) {
        if (directed && declared == Declared.DIRECTED_UNLESS_SYMMETRIC && options.knownDirection() == null) {
            Symmetry symmetry = new Symmetry();
            links.forEachRecord((source, target) -> symmetry.add(source, target, 1));
            if (symmetry.holds()) {
                links.dropDirection();
                directed = false;
            }
        }
        if (twoSided || directed || options.knownSides() != null || declared != Declared.NOTHING) {
            return;
        }
        Sides.Verdict verdict = Sides.of(counts.get(), hints);
        if (verdict == Sides.Verdict.IN_DOUBT) {
            throw place.bad(Message.of(
                    "its sources and targets may be two kinds of thing that share their numbers, as user 1 and"
                            + " film 1 do; give `{bipartite}` if they are, or `{no-bipartite}` if they are one kind"));
        }
        if (verdict == Sides.Verdict.TWO) {
            links.splitSides();
            twoSided = true;
        }
    }

    public String format() {
        return format;
    }

    public Place place() {
        return place;
    }

    public boolean twoSided() {
        return twoSided;
    }

    public boolean directed() {
        return directed;
    }

    public NetworkBuilder links() {
        return links;
    }

    /** Adds a clause to the line that says what was read. */
    public void remark(String clause) {
        remarks.add(clause);
    }

    public List<String> remarks() {
        return List.copyOf(remarks);
    }

    /** Records which column or attribute gave the source, the target, the weight or the time. */
    public void use(String role, String column) {
        usedColumns.put(role, column);
    }

    /** The same, and later files are read by that name. */
    void useAndRemember(String role, String column) {
        use(role, column);
        remember(ColumnOptions.setting(role), column);
    }

    /** The same for a column of a table, unless it is -1. */
    void useColumn(String role, Table table, int column) {
        if (column >= 0) {
            useAndRemember(role, table.columnName(column));
        }
    }

    /** Records the columns that were not used, and how a later file's header is to be known. */
    void finishColumns(Table table, IntPredicate used) {
        if (table.header().isEmpty()) {
            remember(ColumnOptions.WIDTH, String.valueOf(table.width()));
        } else if (table.header().stream().allMatch(Headers::isValue)) {
            remember("header", "true");
        }
        leaveUnused(IntStream.range(0, table.width())
                .filter(used.negate())
                .mapToObj(table::columnName)
                .toList());
    }

    /** Refuses dates whose order was never settled, and records how they were read. */
    void finishTimes(TimeColumn times) {
        times.finish(place);
        remember("date-format", times.pattern());
        remember(ReadSettings.DATES, times.dated() ? "true" : null);
    }

    public Map<String, String> usedColumns() {
        return Collections.unmodifiableMap(usedColumns);
    }

    void leaveUnused(List<String> columns) {
        unusedColumns.addAll(columns);
    }

    public List<String> unusedColumns() {
        return List.copyOf(unusedColumns);
    }

    /** Records a setting by which later files are to be read, if it has a value. */
    void remember(String setting, @Nullable String value) {
        if (value != null) {
            settings.put(setting, value);
        }
    }

    public Map<String, String> settings() {
        return Collections.unmodifiableMap(settings);
    }

    public void describe(Side side, NodeData data) {
        nodeData.put(side, data);
    }

    public @Nullable NodeData nodeData(Side side) {
        return nodeData.get(side);
    }

    /** Says that the format numbers its nodes from 1, and so then do the rows of a feature matrix. */
    public void countFromOne() {
        firstNumber = 1;
    }

    public int firstNumber() {
        return firstNumber;
    }
}
