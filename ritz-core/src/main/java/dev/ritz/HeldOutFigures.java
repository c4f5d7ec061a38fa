package dev.ritz;

import dev.ritz.suggest.Fit;
import dev.ritz.suggest.HeldOut;
import dev.ritz.suggest.Need;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Question;
import dev.ritz.suggest.Reliability;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How a model, and the heuristic {@code ra} beside it (with repeats, {@code recency}), did on links that were held out from both.
 *
 * @param links how many were held out; with 0, the other figures say nothing
 * @param nodes how many nodes were asked
 * @param recallAt10 the percentage of those links that are in the top 10 of their node
 * @param overallTop the length of an overall list: the query's, unless a shorter one was tried
 * @param overallHits how many links of that list were held-out ones
 * @param missingShare the share of the true links, from 0 to 1, that confidences take the graph to lack
 * @param span with times, the span that confidences are for, in their unit; else NaN
 * @param promised with times, the mean confidence of the top 10s in the past periods of the backtest
 * @param cameTrue the share of them that came true in each, the latest first
 * @param range how many times a confidence the chance was in the worst and the best of those periods; 1 and 1 where they agree
 * @param meaning what a confidence is the chance of, in words
 * @param sentence what matters for the query, as the command line says it
 */
public record HeldOutFigures(
        int links,
        int nodes,
        double recallAt10,
        double raRecallAt10,
        int overallTop,
        long overallHits,
        long raOverallHits,
        double missingShare,
        double span,
        double promised,
        List<Double> cameTrue,
        List<Double> range,
        String meaning,
        String sentence) {

    static HeldOutFigures of(Predictor predictor, Question question, Need need) {
        Fit fit = predictor.fit();
        int[] types = Arrays.stream(question.types()).distinct().toArray();
        String type = types.length == 1 ? predictor.network().typeName(types[0]) : "";
        List<Reliability> all = predictor.network().triples() == null
                ? fit.reliability(need)
                : List.of(fit.reliability(new Fit.TypeEnd(type, question.side())));
        boolean ofType = fit.byType().containsKey(new Fit.TypeEnd(type, question.side()));
        Reliability reliability = all.get(0);
        HeldOut heldOut = reliability.heldOut();
        int top = Math.min(question.top(), heldOut.model().overallLength());
        return new HeldOutFigures(
                heldOut.links(),
                heldOut.nodes(),
                100 * heldOut.model().recall(),
                100 * heldOut.baseline().recall(),
                top,
                heldOut.model().hitsWithin(top),
                heldOut.baseline().hitsWithin(top),
                reliability.missing().share(),
                reliability.span(),
                reliability.backtest().promised(),
                reliability.backtest().cameTrue(),
                reliability.backtest().range(),
                reliability.meaning(),
                all.stream()
                        .map(one -> one.account(fit.trainer().name(), question))
                        .collect(Collectors.joining(" ", ofType ? "Type '" + type + "': " : "", "")));
    }
}
