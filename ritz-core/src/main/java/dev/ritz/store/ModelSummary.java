package dev.ritz.store;

import dev.ritz.graph.Side;
import dev.ritz.model.Trainer;
import dev.ritz.sampling.GraphSize;
import dev.ritz.store.archive.Provenance;
import dev.ritz.suggest.HeldOut;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Reliability;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where a saved model came from, as {@code ritz info} reports it. */
public record ModelSummary(
        String model,
        Map<String, String> options,
        long seed,
        long parameters,
        int nodes,
        int links,
        boolean directed,
        boolean twoSided,
        boolean weighted,
        boolean timed,
        int features,
        List<String> types,
        List<String> rules,
        String digest,
        Figures heldOut,
        int format) {

    /** The held-out figures of the source side; shares are in percent. */
    public record Figures(int links, int nodes, double recallAt10, double raRecallAt10, String sentence) {}

    public static ModelSummary of(Predictor model) {
        return of(Format2.provenanceOf(Format2.manifestOf(model)));
    }

    static ModelSummary of(Provenance saved) {
        GraphSize graph = saved.graph();
        Trainer trainer = saved.trainer();
        Reliability reliability = Objects.requireNonNull(saved.reliability().get(Side.SOURCE));
        HeldOut heldOut = reliability.heldOut();
        return new ModelSummary(
                trainer.name(),
                trainer.settings().asText(),
                trainer.settings().seed(),
                saved.parameters(),
                graph.nodes(),
                graph.links(),
                graph.directed(),
                saved.twoSided(),
                graph.weighted(),
                graph.timed(),
                graph.featureColumns(),
                saved.types(),
                saved.rules(),
                saved.digest(),
                new Figures(
                        heldOut.links(),
                        heldOut.nodes(),
                        100 * heldOut.model().recall(),
                        100 * heldOut.baseline().recall(),
                        reliability.account(trainer.name())),
                saved.format());
    }

    /** The same for a person, a property a line. */
    public Map<String, String> inWords() {
        Map<String, String> words = new LinkedHashMap<>();
        words.put("model", model);
        words.put(
                "options",
                options.entrySet().stream()
                        .map(option -> option.getKey() + " " + option.getValue())
                        .collect(Collectors.joining(", ")));
        words.put("parameters", number(parameters));
        words.put("nodes", number(nodes));
        words.put("links", number(links));
        words.put("kind", kind());
        words.put("features", number(features));
        if (!types.isEmpty()) {
            words.put("types", number(types.size()));
        }
        words.put("graph digest", digest);
        words.put("held out", heldOut.sentence());
        words.put("file format", number(format));
        IntStream.range(0, rules.size()).forEach(i -> words.put("rule " + (i + 1), rules.get(i)));
        return words;
    }

    private String kind() {
        List<String> traits = new ArrayList<>(List.of(directed ? "directed" : "undirected"));
        if (twoSided) {
            traits.add("two-sided");
        }
        if (weighted) {
            traits.add("weighted");
        }
        if (timed) {
            traits.add("timed");
        }
        return String.join(", ", traits);
    }

    private static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }
}
