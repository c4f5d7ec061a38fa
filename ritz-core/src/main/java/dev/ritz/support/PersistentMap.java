package dev.ritz.support;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable hash map. A copy with one entry changed shares nearly all its memory. */
public final class PersistentMap<K, V> {
    /** Enough that a million entries leave them short. */
    private static final int BUCKETS = 1 << 16;

    private final PagedArray<List<Map.Entry<K, V>>> buckets;

    public PersistentMap() {
        this(new PagedArray<>());
    }

    private PersistentMap(PagedArray<List<Map.Entry<K, V>>> buckets) {
        this.buckets = buckets;
    }

    private int bucketOf(K key) {
        return (int) Hashing.mix(key.hashCode()) & (BUCKETS - 1);
    }

    private List<Map.Entry<K, V>> entriesBeside(K key) {
        return Objects.requireNonNullElse(buckets.get(bucketOf(key)), List.of());
    }

    public @Nullable V get(K key) {
        for (Map.Entry<K, V> entry : entriesBeside(key)) {
            if (entry.getKey().equals(key)) {
                return entry.getValue();
            }
        }
        return null;
    }

    public PersistentMap<K, V> with(K key, V value) {
        List<Map.Entry<K, V>> entries = new ArrayList<>(entriesBeside(key));
        entries.removeIf(entry -> entry.getKey().equals(key));
        entries.add(Map.entry(key, value));
        return new PersistentMap<>(buckets.with(bucketOf(key), List.copyOf(entries)));
    }

    /** In no useful order. */
    public Stream<Map.Entry<K, V>> entries() {
        return buckets.stream().flatMap(List::stream);
    }
}
