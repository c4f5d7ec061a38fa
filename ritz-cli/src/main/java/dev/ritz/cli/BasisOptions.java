package dev.ritz.cli;

import dev.ritz.catalog.Catalog;
import dev.ritz.model.llwlc.Llwlc;
import dev.ritz.support.BadInputException;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** Those of the {@link ModelOptions} that shape a pair's basis. */
final class BasisOptions {
    private final Map<String, String> chosen = new LinkedHashMap<>();

    @Option(names = "--model", paramLabel = "NAME", description = "Whose basis: llwlc (default) or lanczosnet.")
    private String model = "llwlc";

    @Option(names = "--hops", paramLabel = "N", description = "Radius around the pair.")
    void hops(String text) {
        chosen.put("hops", text);
    }

    @Option(names = "--max-nodes", paramLabel = "N", description = "Most nodes around the pair.")
    void maxNodes(String text) {
        chosen.put("max-nodes", text);
    }

    @Option(
            names = "--constraints",
            paramLabel = "KIND",
            description = "neumann, neumann-pointwise, vertex-deleted:K or none.")
    void constraints(String text) {
        chosen.put("constraints", text);
    }

    @Option(names = "--start", paramLabel = "KIND", description = "anchored or random start vector.")
    void start(String text) {
        chosen.put("start", text);
    }

    @Option(names = "--laplacian", paramLabel = "KIND", description = "combinatorial or normalised.")
    void laplacian(String text) {
        chosen.put("laplacian", text);
    }

    @Option(names = "--eigenpairs", paramLabel = "N", description = "Most Ritz pairs in the basis.")
    void eigenpairs(String text) {
        chosen.put("eigenpairs", text);
    }

    Llwlc model(long seed) {
        if (!(Catalog.named(model) instanceof Llwlc named)) {
            throw new BadInputException("spectrum shows the basis of --model llwlc or lanczosnet, not " + model + ".");
        }
        return named.with(named.settings().choose("seed", String.valueOf(seed)).chooseAll(chosen));
    }
}
