package dev.ritz.evidence;

import dev.ritz.support.Hashing;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The numbers that were chosen for one extractor, by name. As text they read {@code steps=2,4 width=256}. */
public record Hyperparameters(SortedMap<String, String> texts) {
    public static final Hyperparameters NONE = new Hyperparameters(new TreeMap<>());

    public Hyperparameters {
        texts = Collections.unmodifiableSortedMap(new TreeMap<>(texts));
    }

    static Hyperparameters parse(List<String> words) {
        return new Hyperparameters(new TreeMap<>(words.stream()
                .map(word -> word.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]))));
    }

    public Hyperparameters with(String name, long... values) {
        SortedMap<String, String> more = new TreeMap<>(texts);
        more.put(name, Arrays.stream(values).mapToObj(Long::toString).collect(Collectors.joining(",")));
        return new Hyperparameters(more);
    }

    public int get(String name) {
        return Math.toIntExact(getLong(name));
    }

    public long getLong(String name) {
        return Long.parseLong(Objects.requireNonNull(texts.get(name), name));
    }

    public int[] getAll(String name) {
        return Arrays.stream(Objects.requireNonNull(texts.get(name), name).split(","))
                .filter(text -> !text.isEmpty())
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    Stream<String> words() {
        return texts.entrySet().stream().map(named -> named.getKey() + "=" + named.getValue());
    }

    /** A name for all that a table may depend on. The budget bounds the walks of a question, and no table. */
    String digest() {
        long hash = words().filter(word -> !word.startsWith("budget="))
                .mapToLong(word -> Hashing.of(0, word))
                .reduce(0, Hashing::of);
        return HexFormat.of().toHexDigits((int) hash);
    }
}
