package dev.ritz.store.archive;

import dev.ritz.graph.Network;
import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;
import dev.ritz.sampling.Tables;
import dev.ritz.suggest.Fit;
import dev.ritz.suggest.Need;
import dev.ritz.suggest.Predictor;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Reads one format of the model file. It throws {@link IllegalArgumentException} for entries that do not fit together. */
public interface FormatReader {
    Provenance provenance(JsonNode manifest);

    Predictor read(EntryReader in, JsonNode manifest) throws IOException;

    /** A kind of model with the settings that a file gives it. */
    static Trainer restore(Trainer kind, Map<String, String> options, List<String> chosen) {
        Settings settings = kind.settings();
        for (Map.Entry<String, String> option : options.entrySet()) {
            settings = settings.restore(option.getKey(), option.getValue(), chosen.contains(option.getKey()));
        }
        return kind.with(settings);
    }

    /** Joins what was read, if the graph is the one that the manifest describes and each of its sides is calibrated. The digest would read all of a graph that is left in place, whose blocks have their own sums. */
    static Predictor assemble(EntryReader in, Provenance from, Network network, Fit fit, Tables tables) {
        if (!in.isInPlace() && !GraphDigest.of(network).equals(from.digest())) {
            throw new IllegalArgumentException("its graph is not the one that it was trained on");
        }
        if (!Need.all(network, from.trainer()).isMetBy(fit)) {
            throw new IllegalArgumentException("a calibration is missing");
        }
        return new Predictor(network, fit, tables);
    }
}
