package dev.ritz.suggest;

import dev.ritz.sampling.Hiding;

/**
 * What the held-out links showed about the suggestions for one side's nodes.
 *
 * @param calibration for the links that are taken to be {@code missing}
 * @param atRandom for links that are missing at random, whatever their weights; the same unless weights are counts. With a
 *     backtest, for one of its periods at their mean level
 */
public record Reliability(
        Calibration calibration, Calibration atRandom, MissingShare missing, HeldOut heldOut, Backtest backtest) {
    public Reliability(Calibration calibration, Calibration atRandom, MissingShare missing, HeldOut heldOut) {
        this(calibration, atRandom, missing, heldOut, Backtest.NONE);
    }

    /** For a graph that lacks this share of its links. */
    public Reliability withMissing(MissingShare stated) {
        Calibration moved = atRandom.forMissing(
                MissingShare.odds(stated.share()) * backtest.hazard(),
                heldOut.hiding() == Hiding.MOMENTS || heldOut.repeats());
        return new Reliability(moved, atRandom, stated, heldOut, backtest);
    }

    /** For the links to come within a span. */
    Reliability within(Horizon horizon) {
        Backtest longer = backtest.within(horizon);
        return new Reliability(
                atRandom.forMissing(atRandom.fitted() * longer.hazard(), true), atRandom, missing, heldOut, longer);
    }

    /** The span that confidences are for, in the unit of the times; NaN if that is not known. */
    public double span() {
        return backtest.span(periods());
    }

    private double periods() {
        return MissingShare.odds(missing.share()) / atRandom.fitted();
    }

    /** For a graph on which nothing could be tested. */
    Reliability unknown() {
        return new Reliability(calibration.unknown(), atRandom.unknown(), missing, heldOut.none());
    }

    /** How far to trust the lists of single nodes, and what their confidences mean. */
    public String account(String model) {
        return withMeaning(heldOut.sentence(model));
    }

    /** The same for the answer to a question, which may be an overall list. */
    public String account(String model, Question question) {
        return question.overall() && heldOut.model().overallLength() > 0
                ? withMeaning(heldOut.overallSentence(model, question.top()))
                : account(model);
    }

    private String withMeaning(String finding) {
        return calibration.isKnown() ? finding + " " + meaning() : meaning();
    }

    /** What a confidence is the chance of. */
    public String meaning() {
        return calibration.isKnown()
                ? missing.meaning(heldOut, backtest, periods()) + backtest.sentence()
                : "This graph is not the model's own, and has too few other links to test on, so there are no confidences.";
    }
}
