package dev.ritz.store.format1;

import dev.ritz.features.ColumnEncoding;
import dev.ritz.features.ColumnEncoding.Kind;
import dev.ritz.features.ColumnType;
import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Side;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.Hiding;
import dev.ritz.store.archive.FormatReader;
import dev.ritz.store.archive.Provenance;
import dev.ritz.suggest.Calibration;
import dev.ritz.suggest.HeldOut;
import dev.ritz.suggest.MissingShare;
import dev.ritz.suggest.Reliability;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** The JSON of format 1, field for field, and what each record is in the living code. None of these may change. */
final class Records {
    private Records() {}

    record Manifest(
            String model,
            SortedMap<String, String> options,
            List<String> chosen,
            long parameters,
            GraphFacts graph,
            Map<String, SideTrust> trust) {
        Provenance toProvenance() {
            Map<Side, Reliability> sides = new EnumMap<>(Side.class);
            trust.forEach((side, saved) ->
                    sides.put(side.equals("SOURCE") ? Side.SOURCE : Side.TARGET, saved.toReliability()));
            return new Provenance(
                    Format1.NUMBER,
                    FormatReader.restore(Format1.named(model), options, chosen),
                    parameters,
                    new GraphSize(
                            graph.nodes, graph.links, graph.directed, graph.weighted, graph.timed, graph.features, 0),
                    graph.twoSided,
                    graph.digest,
                    List.of(),
                    List.of(),
                    sides);
        }
    }

    record GraphFacts(
            int nodes,
            int links,
            boolean directed,
            boolean twoSided,
            boolean weighted,
            boolean timed,
            int features,
            boolean encoded,
            String digest) {}

    record SideTrust(Curve calibration, Figures heldOut) {
        Reliability toReliability() {
            double share = heldOut.missingShare;
            Calibration curve =
                    new Calibration(calibration.scale, calibration.knots, calibration.logOdds, 1, share / (1 - share));
            MissingShare missing = share < MissingShare.USUAL.share()
                    ? new MissingShare(share, MissingShare.Basis.BOUNDED)
                    : MissingShare.USUAL;
            return new Reliability(curve, curve, missing, heldOut.toHeldOut());
        }
    }

    record Curve(double scale, double[] knots, double[] logOdds) {}

    record Figures(
            int links, boolean latest, int nodes, boolean sampled, double missingShare, Found model, Found baseline) {
        HeldOut toHeldOut() {
            return new HeldOut(
                    links,
                    latest ? Hiding.MOMENTS : Hiding.LINKS,
                    false,
                    nodes,
                    sampled,
                    HeldOut.TOP,
                    0,
                    model.toFound(),
                    baseline.toFound());
        }
    }

    record Found(double recall, int overallLength, int[] overallHits) {
        HeldOut.Found toFound() {
            return new HeldOut.Found(recall, recall, overallLength, overallHits);
        }
    }

    record Names(List<String> sources, List<String> targets, List<String> labels) {}

    record Encoding(OneSide sources, OneSide targets) {
        FeatureEncoding toEncoding() {
            return new FeatureEncoding(sources.toEncoding(), targets.toEncoding());
        }
    }

    record OneSide(List<Column> columns, int matrixWidth) {
        TableEncoding toEncoding() {
            return new TableEncoding(columns.stream().map(Column::toEncoding).toList(), matrixWidth, List.of());
        }
    }

    record Column(String name, String kind, double centre, double scale, List<String> terms, List<Double> rarities) {
        ColumnEncoding toEncoding() {
            Kind living = switch (kind) {
                case "NUMBER" -> Kind.NUMBER;
                case "SKEWED_NUMBER" -> Kind.SKEWED_NUMBER;
                case "COUNT" -> Kind.COUNT;
                case "CATEGORY" -> Kind.CATEGORY;
                case "TEXT" -> Kind.TEXT;
                case "UNUSED" -> Kind.UNUSED;
                default -> throw new IllegalArgumentException("a column is of an unknown kind");
            };
            ColumnType type = living.numeric() ? ColumnType.NUMBER : ColumnType.named(kind);
            return new ColumnEncoding(name, type, living, centre, scale, terms, terms, rarities);
        }
    }
}
