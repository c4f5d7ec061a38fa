package dev.ritz.evidence.extractors;

import dev.ritz.columns.ColumnEvidence;
import dev.ritz.columns.Profile;
import dev.ritz.evidence.BinIndex;
import dev.ritz.evidence.CandidateSource;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Side;
import dev.ritz.kernel.Matrix;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Each end's cells against those of the other's neighbours: how many of them have its value, and where its number lies
 * among theirs. It needs a table for one side only. The nodes that fit the source's neighbours best are candidates.
 */
final class ColumnProfiles extends FeatureExtractor {

    ColumnProfiles() {
        super("column-profiles", Feature.Group.NODE_FEATURES, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return !planning.columns().profiles().isEmpty();
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return ChosenColumns.with(
                Hyperparameters.NONE, "columns", planning.columns().profiles());
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(1 + 3L * chosen.getAll("columns").length, 0, 6);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Graph graph = out.graph();
        List<Profile> profiles = ChosenColumns.variables(chosen, "columns").stream()
                .map(variable -> new Profile(out.nodeFeatures(), variable, graph))
                .toList();
        Fit ofTarget = new Fit("target", profiles, out);
        Fit ofSource = new Fit("source", profiles, out);
        out.reader((source, targets, rows) -> {
            int[] own = Profile.neighbours(graph, source.node());
            for (int i = 0; i < targets.length; i++) {
                ofTarget.write(targets[i], own, rows, i);
                ofSource.write(source.node(), Profile.neighbours(graph, targets[i]), rows, i);
            }
        });
        for (Side side : Side.values()) {
            List<Profile> ofSide = profiles.stream()
                    .filter(profile -> profile.column().ofTargets() == (side == Side.TARGET))
                    .toList();
            if (!ofSide.isEmpty()) {
                out.candidates(side == Side.SOURCE ? "sources" : "targets", () -> best(graph, side, ofSide));
            }
        }
    }

    /** The features of how one end fits among the other's neighbours. */
    private static final class Fit {
        private final List<Profile> profiles;
        private final int[] lifts;
        private final int[] ranks;
        private final int all;

        Fit(String end, List<Profile> profiles, Extraction out) {
            this.profiles = profiles;
            lifts = new int[profiles.size()];
            ranks = new int[profiles.size()];
            for (int i = 0; i < lifts.length; i++) {
                lifts[i] = out.column(i + "-lift." + end, Role.PLAIN);
                ranks[i] = profiles.get(i).column().type().numeric() ? out.column(i + "-rank." + end, Role.PLAIN) : -1;
            }
            all = out.column("lift." + end, Role.AFFINITY);
        }

        void write(int node, int[] neighbours, Matrix rows, int row) {
            double product = 1;
            for (int i = 0; i < lifts.length; i++) {
                Profile profile = profiles.get(i);
                double lift = profile.lift(neighbours, profile.bins().of(node));
                rows.set(row, lifts[i], (float) lift);
                if (ranks[i] >= 0) {
                    rows.set(row, ranks[i], (float) profile.rank(neighbours, node));
                }
                product *= Math.sqrt(lift);
            }
            rows.set(row, all, (float) Math.min(ColumnEvidence.MOST_LIFT, product));
        }
    }

    private static CandidateSource best(Graph graph, Side partners, List<Profile> profiles) {
        BinIndex index = new BinIndex(
                profiles.stream().map(Profile::bins).toList(),
                graph.nodes().on(partners),
                node -> Math.sqrt(1 + graph.degree(node)));
        return (source, best) -> {
            int[] own = Profile.neighbours(graph, source.node());
            if (own.length > 0 && graph.nodes().side(own[0]) == partners) {
                index.search(queryOf(profiles, own), best);
            }
        };
    }

    private static BinIndex.Query queryOf(List<Profile> profiles, int[] neighbours) {
        return new BinIndex.Query() {
            @Override
            public double lift(int column, int bin) {
                return profiles.get(column).lift(neighbours, bin);
            }

            @Override
            public IntStream likelyBins(int column) {
                return Arrays.stream(neighbours).map(profiles.get(column).bins()::of);
            }
        };
    }
}
