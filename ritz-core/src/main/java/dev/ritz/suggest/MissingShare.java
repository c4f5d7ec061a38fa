package dev.ritz.suggest;

import dev.ritz.sampling.Hiding;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.math.BigDecimal;
import java.math.MathContext;

/**
 * The share of the true links that a graph is taken to lack, on which the meaning of a confidence rests. With times,
 * those are the links to come.
 */
public record MissingShare(double share, Basis basis) {
    /** A tenth, the share that the usual protocol hides. */
    public static final MissingShare USUAL = new MissingShare(0.1, Basis.ASSUMED);

    /** What a newcomer lacks. */
    static final MissingShare ALL = new MissingShare(1, Basis.ASSUMED);

    /** The bound on a graph that does lack a tenth: its margin of error, and true non-links, add a quarter or more. */
    private static final double USUAL_BOUND = 0.125;

    public enum Basis {
        /** Nothing in the graph says. */
        ASSUMED,
        /** The graph's likeliest pairs are links too often for it to lack more. */
        BOUNDED,
        /** Its weights count sightings, and few or many links were seen just once. */
        ESTIMATED,
        /** The user said. */
        STATED
    }

    public static MissingShare stated(double share) {
        if (!(share > 0 && share < 1)) {
            throw new BadInputException(
                    Message.of("{missing} is a share above 0 and below 1, such as 0.05 for 5%s, not %s.", "%", share));
        }
        return new MissingShare(share, Basis.STATED);
    }

    /** The middle of the range up to a bound, rising to the usual share as the bound ceases to speak against that. */
    static MissingShare within(double bound) {
        double part = Math.max(0.5, USUAL.share * bound / (USUAL_BOUND * USUAL_BOUND));
        return bound < USUAL_BOUND ? new MissingShare(part * bound, Basis.BOUNDED) : USUAL;
    }

    /** How many links are missing for each that the graph has. */
    static double odds(double share) {
        return share / (1 - share);
    }

    /** Says in plain words what a confidence is the chance of, where this share amounts to so many of a backtest's periods. */
    String meaning(HeldOut heldOut, Backtest backtest, double periods) {
        Hiding hiding = heldOut.hiding();
        if (hiding == Hiding.NODES) {
            return "For a node without links, a confidence is the chance of that link if the node links as others do.";
        }
        String chance = "A confidence is the chance that the pair ";
        if (hiding == Hiding.MOMENTS) {
            String verb = heldOut.repeats() ? "meets " : "is linked ";
            double span = backtest.span(periods);
            return chance + verb
                    + (Double.isNaN(backtest.horizon())
                            ? "by the time there are " + percent(odds(share))
                                    + (heldOut.repeats() ? " more events" : " more links")
                                    + (Double.isNaN(span)
                                            ? ""
                                            : ", which lately took " + Horizon.inWords(span, backtest.dates()))
                            : "within " + Horizon.inWords(span, backtest.dates()) + " of the last link")
                    + ".";
        }
        if (heldOut.repeats()) {
            return chance + "is in a group by the time there are " + percent(odds(share)) + " more groups.";
        }
        String lack = hiding == Hiding.LINKS
                ? "is a real link, if " + percent(share) + " of the real links are missing"
                : "is in a group that is missing, if such groups hold " + percent(share) + " of the real links";
        return chance
                + lack
                + switch (basis) {
                    case ASSUMED -> " (assumed).";
                    case BOUNDED -> " (the graph seems too complete to lack many more).";
                    case ESTIMATED -> " (estimated from the links that were seen only once or twice).";
                    case STATED -> ".";
                };
    }

    static String percent(double share) {
        return BigDecimal.valueOf(100 * share)
                        .round(new MathContext(2))
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }
}
