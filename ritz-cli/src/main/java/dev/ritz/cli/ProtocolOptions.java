package dev.ritz.cli;

import dev.ritz.evaluate.Protocol;
import dev.ritz.evaluate.Split;
import dev.ritz.graph.Network;
import dev.ritz.io.Times;
import dev.ritz.support.BadInputException;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a split is drawn, so that {@code split} writes the one that {@code evaluate} uses. */
final class ProtocolOptions {
    @Option(
            names = "--protocol",
            paramLabel = "NAME",
            description = "ncn (default), buddy, seal, fixed, time, ranking or near; in evaluate also stream.")
    private @Nullable String protocol;

    @Option(names = "--latest", description = "Hide the latest links, not a random sample; meant for ranking.")
    private boolean latest;

    @Option(
            names = "--cut",
            paramLabel = "TIME",
            description = "Test on the links that first appear from this time on. The protocol is time, or ranking.")
    private @Nullable String cut;

    Optional<Protocol> chosen() {
        if (isStream()) {
            throw new BadInputException("The protocol stream has no split to write or to read; only evaluate runs it.");
        }
        return Optional.ofNullable(protocol).map(Protocol::named);
    }

    boolean isStream() {
        return "stream".equalsIgnoreCase(protocol);
    }

    boolean isUnset() {
        return protocol == null && !latest && cut == null;
    }

    /** Refuses the options that only a drawn split can follow. */
    void requireNotDrawing() {
        if (latest || cut != null) {
            throw new BadInputException(
                    timeOption() + " draws a split, so it cannot go with one that is already made.");
        }
    }

    /** The split of each seed. */
    LongFunction<Split> splits(Network network) {
        Protocol drawn = chosen().orElse(cut == null ? Protocol.NCN : Protocol.TIME);
        boolean byTime = latest || cut != null;
        if (byTime && drawn != Protocol.RANKING && drawn != Protocol.TIME) {
            throw new BadInputException(
                    timeOption() + " goes with --protocol ranking; for pairs, use --protocol time.");
        }
        Network scope = drawn.scope(network);
        OptionalDouble from = cut == null || !network.graph().values().timed()
                ? OptionalDouble.empty()
                : OptionalDouble.of(Times.parse(cut, network, "--cut"));
        return seed -> byTime ? drawn.splitByTime(scope, from, seed) : drawn.split(scope, seed);
    }

    private String timeOption() {
        return cut == null ? "--latest" : "--cut";
    }
}
