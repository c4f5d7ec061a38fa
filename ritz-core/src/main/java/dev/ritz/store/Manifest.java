package dev.ritz.store;

import dev.ritz.sampling.Hiding;
import dev.ritz.suggest.Backtest;
import dev.ritz.suggest.Calibration;
import dev.ritz.suggest.HeldOut;
import dev.ritz.suggest.MissingShare;
import dev.ritz.suggest.Reliability;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;

/**
 * The content of {@code manifest.json} in format 2. These records are the file's schema, and nothing else uses them, so
 * the code's own types are free to change.
 *
 * @param weightsFormat the format in which the weights were trained: 1 for a default model of that format, saved again
 * @param options every setting, defaults included
 * @param chosen the settings that the user chose, which a model does not adapt to the graph
 * @param parameters how many numbers the weights for suggesting hold
 * @param tasks those that there are weights for, in lower case
 * @param reliability for the sources, and with two sides then for the targets
 * @param newcomers the same for nodes without links, by side in lower case
 * @param byType the same for each type of link, by side in lower case
 * @param rules the strongest rules, in words
 * @param tables their names
 */
record Manifest(
        int format,
        int weightsFormat,
        String model,
        SortedMap<String, String> options,
        List<String> chosen,
        long parameters,
        List<String> tasks,
        NetworkEntries.Facts graph,
        List<SideReliability> reliability,
        SortedMap<String, SideReliability> newcomers,
        SortedMap<String, SortedMap<String, SideReliability>> byType,
        List<String> rules,
        List<String> tables) {
    /** {@code hiding} and {@code missingBasis} are names in lower case. */
    record SideReliability(
            Curve confidence,
            Curve atRandom,
            double missingShare,
            String missingBasis,
            int heldOutLinks,
            String hiding,
            boolean repeats,
            int askedNodes,
            boolean sampled,
            int reportedTop,
            double chance,
            Hits model,
            Hits baseline,
            List<Period> backtest,
            double[] chances,
            boolean dates) {
        static SideReliability of(Reliability reliability) {
            HeldOut held = reliability.heldOut();
            return new SideReliability(
                    Curve.of(reliability.calibration()),
                    Curve.of(reliability.atRandom()),
                    reliability.missing().share(),
                    reliability.missing().basis().name().toLowerCase(Locale.ROOT),
                    held.links(),
                    held.hiding().name().toLowerCase(Locale.ROOT),
                    held.repeats(),
                    held.nodes(),
                    held.sampled(),
                    held.reportedTop(),
                    held.chance(),
                    Hits.of(held.model()),
                    Hits.of(held.baseline()),
                    reliability.backtest().periods().stream().map(Period::of).toList(),
                    reliability.backtest().chances(),
                    reliability.backtest().dates());
        }

        Reliability toReliability() {
            return new Reliability(
                    confidence.toCalibration(),
                    atRandom.toCalibration(),
                    new MissingShare(missingShare, MissingShare.Basis.valueOf(missingBasis.toUpperCase(Locale.ROOT))),
                    new HeldOut(
                            heldOutLinks,
                            Hiding.valueOf(hiding.toUpperCase(Locale.ROOT)),
                            repeats,
                            askedNodes,
                            sampled,
                            reportedTop,
                            chance,
                            model.toFound(),
                            baseline.toFound()),
                    new Backtest(backtest.stream().map(Period::toPeriod).toList(), chances, dates, Double.NaN));
        }
    }

    record Curve(
            double scale,
            double[] knots,
            double[] logOdds,
            double ceiling,
            double fitted,
            double wanted,
            boolean timed) {
        static Curve of(Calibration one) {
            return new Curve(
                    one.scale(), one.knots(), one.logOdds(), one.ceiling(), one.fitted(), one.wanted(), one.timed());
        }

        Calibration toCalibration() {
            return new Calibration(scale, knots, logOdds, ceiling, fitted, wanted, timed);
        }
    }

    record Period(double length, double followed, double promised, double cameTrue, double[] within, int hits) {
        static Period of(Backtest.Period one) {
            return new Period(one.length(), one.followed(), one.promised(), one.cameTrue(), one.within(), one.hits());
        }

        Backtest.Period toPeriod() {
            return new Backtest.Period(length, followed, promised, cameTrue, within, hits);
        }
    }

    record Hits(double recall, double reportedRecall, int overallLength, int[] overallHits) {
        static Hits of(HeldOut.Found found) {
            return new Hits(found.recall(), found.reportedRecall(), found.overallLength(), found.overallHits());
        }

        HeldOut.Found toFound() {
            return new HeldOut.Found(recall, reportedRecall, overallLength, overallHits);
        }
    }
}
