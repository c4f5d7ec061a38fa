package dev.ritz.cli;

import dev.ritz.LinkModel;
import dev.ritz.suggest.MissingShare;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command that gives or saves confidences. */
final class MissingOption {
    @Option(
            names = "--missing",
            paramLabel = "SHARE",
            description =
                    "The share of the true links that the graph lacks, such as 0.05 (default: estimated, or 0.1).")
    private @Nullable Double share;

    /** Refuses a wrong share before any training. */
    void check() {
        if (share != null) {
            MissingShare.stated(share);
        }
    }

    boolean isGiven() {
        return share != null;
    }

    LinkModel appliedTo(LinkModel model) {
        return share == null ? model : model.withMissing(share);
    }
}
