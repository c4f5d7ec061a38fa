package dev.ritz.evidence.extractors;

import dev.ritz.columns.Bins;
import dev.ritz.columns.ColumnEvidence;
import dev.ritz.columns.Mixing;
import dev.ritz.columns.PairSample;
import dev.ritz.columns.Profile;
import dev.ritz.columns.Variable;
import dev.ritz.evidence.BestNodes;
import dev.ritz.evidence.BinIndex;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.NodeVector;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.evidence.Planning;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the nodes whose cells are most like the source's have their links. Two values are alike as far as their nodes
 * share neighbours.
 */
final class LikeNodes extends FeatureExtractor {

    LikeNodes() {
        super("like-nodes", Feature.Group.NODE_FEATURES, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.newcomers() && !planning.columns().profiles().isEmpty();
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return ChosenColumns.with(
                        Hyperparameters.NONE, "columns", planning.columns().profiles())
                .with("peers", 4, 16, 128);
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(1 + chosen.getAll("columns").length, 0, 6);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        List<Variable> variables = ChosenColumns.variables(chosen, "columns");
        List<Peers> sides = Stream.of(Side.values())
                .map(side -> new Peers(out, side, variables))
                .toList();
        Nodes nodes = out.graph().nodes();
        for (int count : chosen.getAll("peers")) {
            Function<PairFeatures.Source, NodeVector> votes = source ->
                    sides.get(nodes.side(source.node()) == Side.SOURCE ? 0 : 1).votes(source, count);
            int column = out.column("votes-" + count, Role.AFFINITY);
            out.reader((source, targets, rows) -> {
                NodeVector shares = votes.apply(source);
                for (int i = 0; i < targets.length; i++) {
                    rows.set(i, column, shares.get(targets[i]));
                }
            });
            out.candidates("votes-" + count, () -> (source, best) -> {
                NodeVector shares = votes.apply(source);
                IntStream.range(0, shares.size()).map(shares::node).forEach(node -> best.offer(node, shares.get(node)));
            });
        }
    }

    /** The linked nodes of one side. */
    private static final class Peers {
        private final Graph graph;
        private final List<Mixing> likeness;
        private final BinIndex index;

        Peers(Extraction out, Side side, List<Variable> variables) {
            graph = out.graph();
            NodeFeatures features = out.nodeFeatures();
            boolean ofTargets = side == Side.TARGET;
            PairSample siblings = PairSample.ofSiblings(graph, ofTargets, ColumnEvidence.LINKS)
                    .bothWays();
            likeness = variables.stream()
                    .filter(variable ->
                            features.columns().get(variable.column()).ofTargets() == ofTargets)
                    .map(variable -> Mixing.within(Bins.of(features, variable), siblings))
                    .toList();
            index = new BinIndex(
                    likeness.stream().map(Mixing::seconds).toList(),
                    graph.nodes().on(side).filter(node -> graph.successors().degree(node) > 0),
                    node -> 1);
        }

        /** For each node, the share of the source's peers that link to it. */
        NodeVector votes(PairFeatures.Source source, int count) {
            BestNodes best = new BestNodes(count, node -> node != source.node());
            index.search(BinIndex.queryOf(likeness, source.node()), best);
            int[] peers = best.nodes();
            NodeVector votes = source.scratch();
            for (int peer : peers) {
                graph.successors().first(peer, Profile.NEIGHBOURS).forEach(node -> votes.add(node, 1f / peers.length));
            }
            return votes;
        }
    }
}
