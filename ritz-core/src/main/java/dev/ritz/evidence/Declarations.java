package dev.ritz.evidence;

import dev.ritz.kernel.SparseMatrix;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/** What one extractor, or several in turn, have declared on an {@link Extraction}. */
final class Declarations {
    final Map<String, Feature> features = new LinkedHashMap<>();
    final List<IntToDoubleFunction> traits = new ArrayList<>();
    final List<Extraction.Walk> walks = new ArrayList<>();
    final List<PairFeatures.Reader> readers = new ArrayList<>();
    final Map<String, CandidateSource> candidates = new LinkedHashMap<>();
    final List<SparseMatrix> nearPairs = new ArrayList<>();

    void addAll(Declarations more) {
        features.putAll(more.features);
        traits.addAll(more.traits);
        walks.addAll(more.walks);
        readers.addAll(more.readers);
        candidates.putAll(more.candidates);
        nearPairs.addAll(more.nearPairs);
    }
}
