package dev.ritz.sampling;

import dev.ritz.kernel.Table;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** What has been prepared of one {@link View}, by name. It is what takes long to compute, so a model file keeps it. */
public record Tables(Map<String, Table> byName) {
    public static final Tables NONE = new Tables(Map.of());

    public Tables {
        byName = Collections.unmodifiableSortedMap(new TreeMap<>(byName));
    }

    public Table get(String name) {
        return Objects.requireNonNull(byName.get(name), name);
    }

    /** These tables and those. */
    public Tables and(Tables more) {
        Map<String, Table> all = new TreeMap<>(byName);
        all.putAll(more.byName);
        return new Tables(all);
    }

    /** Those that have one of these names. */
    public Tables only(Collection<String> names) {
        Map<String, Table> some = new TreeMap<>(byName);
        some.keySet().retainAll(names);
        return new Tables(some);
    }
}
