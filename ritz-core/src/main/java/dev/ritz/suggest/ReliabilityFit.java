package dev.ritz.suggest;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.sampling.Hiding;
import dev.ritz.sampling.MissingBound;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/** Decides how much a graph is taken to lack, and fits the confidences that follow from the outcomes of an evaluation. */
final class ReliabilityFit {
    private final Graph graph;
    private final Pairs tested;

    private final boolean scoresAreLogOdds;
    private final double bound;
    private final Optional<Sightings> sightings;

    /** {@code tested} are the network's links that were held out and looked for. */
    ReliabilityFit(Network network, Pairs tested, Hiding hiding, boolean scoresAreLogOdds) {
        graph = network.graph();
        this.tested = tested;

        this.scoresAreLogOdds = scoresAreLogOdds;
        bound = hiding == Hiding.LINKS ? MissingBound.of(graph).withMargin(2) : 1;
        sightings = hiding == Hiding.LINKS ? Sightings.ofCounts(network) : Optional.empty();
    }

    /** All the links of the nodes that were asked are held out, so the rate of hits is the confidence itself. */
    static Reliability ofNewcomers(List<Outcome> outcomes, HeldOut heldOut) {
        Calibration calibration = CalibrationFit.of(outcomes, HitRate.DIRECT, true);
        return new Reliability(calibration, calibration, MissingShare.ALL, heldOut);
    }

    /** Groups that are yet to come may hold any pair, at a steady rate. {@code share} of the groups were held out. */
    static Reliability ofRepeats(List<Outcome> outcomes, HeldOut heldOut, double share, boolean scoresAreLogOdds) {
        Calibration curve = CalibrationFit.of(
                outcomes, new HitRate(share, MissingShare.odds(MissingShare.USUAL.share()), true), scoresAreLogOdds);
        return new Reliability(curve, curve, MissingShare.USUAL, heldOut);
    }

    Reliability of(List<Outcome> outcomes, HeldOut heldOut) {
        double share = shareOf(pair -> true);
        MissingShare missing = MissingShare.within(Math.min(bound, HitRate.missingBound(outcomes, share)));
        Calibration atRandom = fit(outcomes, share, MissingShare.odds(missing.share()));
        return sightings
                .map(all -> fromSingletons(all, outcomes, atRandom, heldOut))
                .orElseGet(() -> new Reliability(atRandom, atRandom, missing, heldOut));
    }

    /**
     * A link that was never seen is like one that was seen once, and unlike a frequent one, so only singletons count as
     * hits. Links that the model finds are the more frequent, and fewer of their kind are unseen.
     */
    private Reliability fromSingletons(Sightings all, List<Outcome> outcomes, Calibration atRandom, HeldOut heldOut) {
        Sightings found = Sightings.among(outcomes.stream()
                .filter(Outcome::hit)
                .mapToLong(Outcome::pair)
                .distinct()
                .mapToDouble(this::weightOf));
        MissingShare missing = all.missingShare(graph.linkCount());
        double odds =
                MissingShare.odds(missing.share()) * Math.min(1, found.unseenPerSingleton() / all.unseenPerSingleton());
        List<Outcome> rare = outcomes.stream()
                .filter(outcome -> !outcome.hit() || weightOf(outcome.pair()) == 1)
                .toList();
        return new Reliability(fit(rare, shareOf(pair -> weightOf(pair) == 1), odds), atRandom, missing, heldOut);
    }

    private Calibration fit(List<Outcome> outcomes, double heldOut, double missing) {
        return CalibrationFit.of(outcomes, new HitRate(heldOut, missing, false), scoresAreLogOdds);
    }

    /** Some of the tested links as a share of all. With none, as if there had been one. */
    private double shareOf(LongPredicate pair) {
        long count = IntStream.range(0, tested.size())
                .mapToLong(tested::packed)
                .filter(pair)
                .count();
        return (double) Math.max(1, count) / graph.linkCount();
    }

    private double weightOf(long link) {
        return graph.values().weight(graph.linkIndex(Pairs.sourceOf(link), Pairs.targetOf(link)));
    }
}
