package dev.ritz.io.benchmark;

import dev.ritz.io.array.NumericArray;
import dev.ritz.io.array.Pickles;
import dev.ritz.io.benchmark.OgbSplit.Part;
import dev.ritz.io.text.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The parts {@code train}, {@code valid} and {@code test} in the folder of an OGB split. As in OGB's own loader, they
 * come from {@code split_dict.pt} if that is there, and otherwise from a file each.
 */
final class OgbParts {
    private final Path folder;
    private final int nodeCount;
    private final Path dictFile;
    private final @Nullable Map<String, NumericArray> dict;

    OgbParts(Path folder, int nodeCount) {
        this.folder = folder;
        this.nodeCount = nodeCount;
        dictFile = folder.resolve("split_dict.pt");
        dict = Files.exists(dictFile) ? Pickles.readTorch(dictFile) : null;
    }

    boolean has(String part) {
        return dict != null || Files.exists(folder.resolve(part + ".pt"));
    }

    Part read(String part) {
        if (dict == null) {
            Path file = folder.resolve(part + ".pt");
            return Part.of(Pickles.readTorch(file), Place.of(file), nodeCount);
        }
        String prefix = part + "/";
        Map<String, NumericArray> arrays = dict.entrySet().stream()
                .filter(array -> array.getKey().startsWith(prefix))
                .collect(Collectors.toMap(array -> array.getKey().substring(prefix.length()), Map.Entry::getValue));
        Place place = Place.of(dictFile);
        if (arrays.isEmpty()) {
            throw place.bad("it has no dict of arrays named '" + part + "'");
        }
        return Part.of(arrays, place, nodeCount);
    }
}
