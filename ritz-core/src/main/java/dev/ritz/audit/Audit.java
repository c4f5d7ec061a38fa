package dev.ritz.audit;

import dev.ritz.graph.Network;
import dev.ritz.graph.Triples;
import dev.ritz.model.Trainer;
import dev.ritz.sampling.View;
import dev.ritz.suggest.Calibration;
import dev.ritz.suggest.Proposal;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.support.Orders;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A network's links, from the one that the rest supports least. Each was judged while hidden, from the model's tables and
 * its training too, since a false link would otherwise vouch for itself. Immutable.
 */
public final class Audit {
    /** Nothing in a graph tells how many of its links are wrong, only how many can be. */
    private static final double USUAL_SHARE = 0.05;

    /** No link is called wrong for certain: a real one may have no support. */
    private static final double CEILING = 0.95;

    private static final int FEWEST_LINKS = 20;

    private final Network network;
    private final Triples links;
    private final double[] scores;
    private final int[] order;
    private final DecoyRatio ratio;
    private final double share;
    private final boolean stated;

    private Audit(Network network, Triples links, double[] scores, DecoyRatio ratio, double stated) {
        this.network = network;
        this.links = links;
        this.scores = scores;
        this.ratio = ratio;
        this.stated = !Double.isNaN(stated);
        share = this.stated ? stated : Math.min(USUAL_SHARE, ratio.bound() / 2);
        order = Orders.descending(Arrays.stream(scores).map(score -> -score).toArray());
    }

    public static Audit of(Network network, Trainer trainer, Job job) {
        if (!network.graph().groups().isEmpty()) {
            throw new BadInputException(
                    Message.of(
                            "The links of a group vouch for each other, so none would look wrong. To find wrong members,"
                                    + " read the groups and their members as two sides, with {source-column}, {target-column} and {bipartite}."));
        }
        View view = View.of(network).withoutTimes();
        if (view.linkCount() < FEWEST_LINKS) {
            throw new BadInputException("An audit needs at least " + FEWEST_LINKS + " links to compare.");
        }
        trainer.objection(view).ifPresent(sentence -> {
            throw new BadInputException(Message.of("An audit judges links without their times. %s", sentence));
        });
        FoldScores found = FoldScores.of(view, trainer, job);
        return new Audit(
                network, view.links(), found.ofLinks(), new DecoyRatio(found.ofLinks(), found.ofDecoys()), Double.NaN);
    }

    /** Refuses a share that {@link #withWrong} would, before any work is done. */
    public static void requireShare(double wrong) {
        if (!(wrong > 0 && wrong < 1)) {
            throw new BadInputException(
                    Message.of("{wrong} is a share above 0 and below 1, such as 0.02, not %s.", wrong));
        }
    }

    public static void requireTop(int top) {
        if (top < 1) {
            throw new BadInputException(Message.of("{top} must be at least 1, not %s.", top));
        }
    }

    /** With confidences for a graph in which this share of the links is wrong. */
    public Audit withWrong(double wrong) {
        requireShare(wrong);
        return new Audit(network, links, scores, ratio, wrong);
    }

    /** Says what a confidence assumes. */
    public String meaning() {
        return "A confidence is the chance that the link is wrong, if " + percent(share) + " of the links are"
                + (stated ? "" : share < USUAL_SHARE ? " (too few look wrong for many more)" : " (assumed)")
                + ", and if a wrong link joins the ends of two links at random. Each link was judged while hidden from the model.";
    }

    private static String percent(double share) {
        return BigDecimal.valueOf(100 * share)
                        .round(new MathContext(2))
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }

    /** The links that look most wrong, first to last, whose reasons are found as they are consumed. */
    public Stream<Proposal> suspects(int top) {
        requireTop(top);
        Doubts doubts = new Doubts(network);
        return IntStream.range(0, Math.min(top, order.length)).mapToObj(place -> {
            int link = order[place];
            double chance = Math.min(CEILING, share * ratio.at(scores[link]));
            return new Proposal(
                    links.head(link),
                    links.tail(link),
                    place + 1,
                    Calibration.rounded(chance),
                    doubts.about(links, link),
                    network.typeName(links.type(link)));
        });
    }
}
