package dev.ritz.cli;

import dev.ritz.evaluate.Protocol;
import dev.ritz.evaluate.Split;
import dev.ritz.graph.Network;
import dev.ritz.support.BadInputException;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a split is drawn, so that {@code split} writes the one that {@code evaluate} uses. */
final class ProtocolOptions {
    @Option(
            names = "--protocol",
            paramLabel = "NAME",
            description = "ncn (default), buddy, seal, fixed, time or ranking.")
    private @Nullable String protocol;

    @Option(names = "--latest", description = "Hide the latest links, not a random sample; meant for ranking.")
    private boolean latest;

    Optional<Protocol> chosen() {
        return Optional.ofNullable(protocol).map(Protocol::named);
    }

    boolean latest() {
        return latest;
    }

    /** The split of each seed. */
    LongFunction<Split> splits(Network network) {
        Protocol drawn = chosen().orElse(Protocol.NCN);
        if (latest && drawn != Protocol.RANKING && drawn != Protocol.TIME) {
            throw new BadInputException("--latest goes with --protocol ranking; for pairs, use --protocol time.");
        }
        Network scope = drawn.scope(network);
        return seed -> latest ? drawn.splitByTime(scope, seed) : drawn.split(scope, seed);
    }
}
