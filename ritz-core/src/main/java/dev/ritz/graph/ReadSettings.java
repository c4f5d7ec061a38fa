package dev.ritz.graph;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * How a network's file was read. A model keeps this, so that later files are read in the same way.
 *
 * @param values by the name of the setting, such as {@code source-column}; the reader knows what they mean
 * @param weightsAreCounts whether the weights count a link's repeats, the file having none of its own
 */
public record ReadSettings(Map<String, String> values, boolean weightsAreCounts) {
    public static final ReadSettings NONE = new ReadSettings(Map.of(), false);

    /** The setting that says, if it is there, that times are dates, in seconds since 1970. */
    public static final String DATES = "dates";

    /** The settings that say what a group is called, such as "paper", and what its members are to each other. */
    public static final String GROUP_NOUN = "group-noun";

    public static final String MEMBER_NOUN = "member-noun";

    /** How repeats were merged, unless by their sum, and the two bounds of a {@link WeightFilter}, if they were set. */
    private static final String MERGED_BY = "merged-by";

    public static final String MIN_WEIGHT = "min-weight";
    public static final String DISLIKE_BELOW = "dislike-below";

    /** The keys of the nodes that are left out, in hexadecimal. They are hashes, so that a model does not name whom it forgot. */
    public static final String DROPPED_KEYS = "dropped-keys";

    public ReadSettings {
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    /** The settings by which later links are merged and filtered as these were. */
    public static Map<String, String> ofRules(Merge merge, WeightFilter filter) {
        Map<String, String> rules = new HashMap<>(merge == Merge.SUM ? Map.of() : Map.of(MERGED_BY, merge.name()));
        Map.of(MIN_WEIGHT, filter.minWeight(), DISLIKE_BELOW, filter.dislikeBelow())
                .forEach((name, bound) -> {
                    if (Double.isFinite(bound)) {
                        rules.put(name, bound.toString());
                    }
                });
        return rules;
    }

    public Merge merge() {
        return Merge.valueOf(values.getOrDefault(MERGED_BY, Merge.SUM.name()));
    }

    WeightFilter filter() {
        return new WeightFilter(
                Double.parseDouble(values.getOrDefault(MIN_WEIGHT, "-Infinity")),
                Double.parseDouble(values.getOrDefault(DISLIKE_BELOW, "NaN")),
                true);
    }

    public Set<String> droppedKeys() {
        return values.containsKey(DROPPED_KEYS)
                ? Set.of(values.get(DROPPED_KEYS).split(" ", -1))
                : Set.of();
    }

    public boolean timesAreDates() {
        return values.containsKey(DATES);
    }

    /** A time as its owner would write it: the day of a date, or else the number. */
    public String spell(double time) {
        return timesAreDates()
                ? LocalDate.ofEpochDay((long) Math.floor(time / 86_400)).toString()
                : BigDecimal.valueOf(time).stripTrailingZeros().toPlainString();
    }
}
