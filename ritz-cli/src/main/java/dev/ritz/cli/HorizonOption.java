package dev.ritz.cli;

import dev.ritz.LinkModel;
import dev.ritz.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that gives confidences. They say which links a confidence is the chance of being among. */
final class HorizonOption {
    @Mixin
    private MissingOption missing;

    @Option(
            names = "--horizon",
            paramLabel = "SPAN",
            description = "With times, confidences are for the links to come within this span, such as 30d.")
    private @Nullable String span;

    boolean isGiven() {
        return span != null || missing.isGiven();
    }

    LinkModel appliedTo(LinkModel model) {
        if (span != null && missing.isGiven()) {
            throw new BadInputException("Give --horizon or --missing, not both.");
        }
        return span == null ? missing.appliedTo(model) : model.withHorizon(span);
    }
}
