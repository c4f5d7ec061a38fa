package dev.ritz.cli;

import dev.ritz.evaluate.Protocol;
import dev.ritz.graph.Network;
import dev.ritz.io.split.SplitSeries;
import dev.ritz.io.split.SuppliedSplit;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a split which is already made, and say how to read it. */
final class SuppliedSplitOptions {
    @Option(
            names = "--split",
            paramLabel = "DIR",
            description = "Use this split or those of split --seeds, or rank for this file of test links.")
    private @Nullable Path split;

    @Option(
            names = "--heart",
            paramLabel = "DIR",
            description = "Give each link of the split its own non-links, from HeaRT's .npy files.")
    private @Nullable Path heart;

    @Option(
            names = "--validation-visible",
            negatable = true,
            description = "Whether the split's validation links are shown at test (default: as it says).")
    private @Nullable Boolean validationVisible;

    /** Where the split is, or null if one is to be drawn. */
    @Nullable
    Path locate(@Nullable Path ogbFolder, ProtocolOptions protocol) {
        Path supplied = split == null && protocol.chosen().orElse(Protocol.FIXED) == Protocol.FIXED ? ogbFolder : split;
        if (supplied == null && (heart != null || validationVisible != null)) {
            throw new BadInputException((heart != null ? "--heart" : "--validation-visible") + " needs --split.");
        }
        if (supplied != null) {
            protocol.requireNotDrawing();
        }
        if (supplied != null && heart != null && !SplitSeries.in(supplied).isEmpty()) {
            throw new BadInputException("--heart holds the non-links of one split; give --split that split's folder.");
        }
        return supplied;
    }

    SuppliedSplit read(Path path, Network network, ProtocolOptions protocol, Progress progress) {
        SuppliedSplit supplied = SuppliedSplit.read(path, network, progress);
        if (heart != null) {
            supplied = supplied.withHeart(heart);
        }
        if (validationVisible != null) {
            supplied = supplied.withValidationVisible(validationVisible);
        }
        return protocol.chosen().map(supplied::under).orElse(supplied);
    }
}
