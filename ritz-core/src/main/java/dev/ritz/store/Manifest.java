package dev.ritz.store;

import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.Settings;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.suggest.Fit;
import dev.ritz.suggest.Trust;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Where a saved model came from: the content of {@code manifest.json}.
 *
 * @param options every setting, defaults included
 * @param chosen the settings that the user chose, which a model does not adapt to the graph
 * @param parameters how many numbers the weights for suggesting hold
 */
public record Manifest(
        int format,
        String model,
        SortedMap<String, String> options,
        List<String> chosen,
        long seed,
        long parameters,
        GraphFacts graph,
        SortedMap<Side, Trust> trust) {
    /** The format that this release writes, and the newest that it reads. */
    static final int FORMAT = 1;

    /**
     * The graph that was trained on.
     *
     * @param encoded whether the file says how the features were made
     * @param digest SHA-256 of its names and links, which does not depend on the order of the input's rows
     */
    public record GraphFacts(
            int nodes,
            int links,
            boolean directed,
            boolean twoSided,
            boolean weighted,
            boolean timed,
            int features,
            boolean encoded,
            String digest) {
        static GraphFacts of(Network network) {
            Graph graph = network.graph();
            SparseMatrix features = network.features();
            return new GraphFacts(
                    graph.nodeCount(),
                    graph.linkCount(),
                    graph.directed(),
                    graph.twoSided(),
                    graph.values().weighted(),
                    graph.values().timed(),
                    features == null ? 0 : features.columns(),
                    network.encoding() != null,
                    NetworkEntries.digest(network));
        }
    }

    static Manifest of(Network network, Fit fit) {
        Settings settings = fit.trainer().settings();
        return new Manifest(
                FORMAT,
                fit.trainer().name(),
                settings.asText(),
                settings.chosenNames(),
                settings.seed(),
                fit.weights(Task.SUGGEST).size(),
                GraphFacts.of(network),
                new TreeMap<>(fit.trust()));
    }

    Trainer trainer() {
        Trainer named = Catalog.named(model);
        Settings settings = named.settings();
        for (Map.Entry<String, String> option : options.entrySet()) {
            settings = settings.restore(option.getKey(), option.getValue(), chosen.contains(option.getKey()));
        }
        return named.with(settings);
    }
}
