package dev.ritz.explain;

import dev.ritz.explain.Connections.Paths;
import dev.ritz.explain.Explanation.Effect;
import dev.ritz.explain.Explanation.Evidence;
import dev.ritz.explain.Explanation.Removal;
import dev.ritz.explain.Explanation.Removals;
import dev.ritz.explain.Explanation.Route;
import dev.ritz.explain.Explanation.Some;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.model.Attribution;
import dev.ritz.model.Ranker;
import dev.ritz.model.Task;
import dev.ritz.sampling.View;
import dev.ritz.suggest.Ask;
import dev.ritz.suggest.Calibration;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Reliability;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out one {@link Explanation}. */
public final class Explainer {
    private static final int LISTED_NEIGHBOURS = 10;
    private static final int LISTED_PATHS = 5;
    private static final int LISTED_FEATURES = 10;
    /** An excerpt holds the nodes of this many paths of each length. */
    private static final int EXCERPTED_PATHS = 32;

    private final Predictor predictor;
    private final Network network;
    private final Graph graph;
    private final Inquiry inquiry;
    private final Job job;
    private final Task task;
    private final Ask ask;
    private final Ranker ranker;
    private final Reliability reliability;
    private final Calibration calibration;
    private final Connections connections;
    private final Paths shared;
    private final Paths longer;
    private final Pairs candidates;
    private final double score;
    private final double logOdds;

    private Explainer(Predictor predictor, Task task, Inquiry inquiry, Job job) {
        this.task = task;
        this.predictor = predictor;
        this.inquiry = inquiry;
        this.job = job;
        network = predictor.network();
        graph = network.graph();
        ask = Ask.of(network, inquiry.asked(graph), inquiry.type(), inquiry.side());
        boolean typed = network.triples() != null;
        ranker = typed ? predictor.ranker(ask, job) : predictor.ranker(task, job);
        reliability = typed ? predictor.reliability(ask) : predictor.fit().reliability(task, inquiry.side());
        calibration = reliability.calibration();
        connections = new Connections(graph, inquiry.source(), inquiry.target());
        shared = connections.ofTwoLinks();
        Paths three = connections.ofThreeLinks();
        boolean adjacent = graph.neighbours().contains(inquiry.source(), inquiry.target());
        longer = shared.count() + three.count() > 0 || adjacent ? three : connections.shortest();
        List<int[]> paths =
                new ArrayList<>(adjacent ? List.of(new int[] {inquiry.source(), inquiry.target()}) : List.of());
        paths.addAll(shared.strongest());
        paths.addAll(longer.strongest());
        candidates = RemovalCandidates.of(graph, inquiry.source(), inquiry.target(), connections, paths);
        score = WhatIf.score(ranker, inquiry.asked(graph), inquiry.partner(graph));
        logOdds = calibration.logOddsOf(score);
    }

    /** Without repeats, a pair that is a link already is explained as if it were not, for which the whole graph is prepared anew. */
    public static Explanation explain(Predictor predictor, Inquiry inquiry, Job job) {
        Network network = predictor.network();
        Triples triples = network.triples();
        if (triples != null) {
            return explainTyped(predictor, triples, inquiry, job);
        }
        requireNotRuledOut(network, inquiry, 0);
        Task task = predictor.taskOf(inquiry.asked(network.graph()));
        if (predictor.fit().trainer().suggestsRepeats()
                || !network.graph().hasLink(inquiry.source(), inquiry.target())) {
            return new Explainer(predictor, task, inquiry, job).explanation(/* known= */ false);
        }
        View without = View.of(network).without(Pairs.of(inquiry.source(), inquiry.target()));
        return new Explainer(new Predictor(network.withGraph(without.graph()), predictor.fit()), task, inquiry, job)
                .explanation(/* known= */ true);
    }

    private static Explanation explainTyped(Predictor predictor, Triples triples, Inquiry inquiry, Job job) {
        Network network = predictor.network();
        int node = inquiry.asked(network.graph());
        int partner = inquiry.partner(network.graph());
        Ask ask = Ask.of(network, node, inquiry.type(), inquiry.side()).byType(triples).stream()
                .filter(one -> triples.statistics().couldAdd(node, one.relation(triples), partner)
                        || (inquiry.type() != Ask.ANY && triples.has(node, one.relation(triples), partner)))
                .max(Comparator.comparingDouble(one -> predictor
                        .reliability(one)
                        .calibration()
                        .logOddsOf(predictor.ranker(one, job).score(node, partner))))
                .orElseThrow(() -> new BadInputException(
                        "The graph has no such link between nodes like '" + network.shown(inquiry.source()) + "' and '"
                                + network.shown(inquiry.target()) + "', so none is suggested."));
        requireNotRuledOut(network, inquiry, ask.relation(triples));
        long key = triples.hash(0, node, ask.relation(triples), partner);
        boolean known = triples.has(node, ask.relation(triples), partner);
        Predictor without = predictor;
        if (known) {
            Triples rest = triples.keep(link -> triples.hash(0, link) != key);
            if (!rest.statistics().couldAdd(node, ask.relation(rest), partner)) {
                throw new BadInputException("That link is the only one of its kind, so nothing else speaks for it.");
            }
            without = new Predictor(
                    network.withGraph(rest.untyped(network.graph().directed())).withTriples(rest), predictor.fit());
        }
        return new Explainer(without, Task.SUGGEST, inquiry.withType(ask.type()), job).explanation(known);
    }

    private static void requireNotRuledOut(Network network, Inquiry inquiry, int relation) {
        if (network.negatives().contains(inquiry.asked(network.graph()), relation, inquiry.partner(network.graph()))) {
            throw new BadInputException(
                    "The input lists '" + network.shown(inquiry.source()) + "' and '" + network.shown(inquiry.target())
                            + "' as a dislike, as no link or below the least weight, so the pair is never suggested.");
        }
    }

    private Explanation explanation(boolean known) {
        Evidence evidence = ranker.attribute(inquiry.asked(graph), inquiry.partner(graph))
                .map(this::attributed)
                .orElseGet(this::ablated);
        Removals removals = inquiry.removals() == 0 || network.triples() != null ? null : removals();
        return new Explanation(
                Node.of(network, inquiry.source()),
                Node.of(network, inquiry.target()),
                network.typeName(ask.type()),
                network.triples() == null
                        ? ""
                        : predictor
                                .why(ask, new int[] {inquiry.partner(graph)}, job)
                                .get(0),
                predictor.fit().trainer().name(),
                calibration.confidence(score),
                reliability.meaning(),
                known,
                first(shared, LISTED_NEIGHBOURS, path -> Node.of(network, path[1])),
                first(longer, LISTED_PATHS, this::route),
                CommonFeatures.of(network, inquiry.source(), inquiry.target(), LISTED_FEATURES),
                evidence,
                removals,
                Drawings.of(network, named(removals)));
    }

    private static <T> Some<T> first(Paths paths, int most, Function<int[], T> shown) {
        return new Some<>(
                paths.count(),
                paths.complete(),
                paths.strongest().stream().limit(most).map(shown).toList());
    }

    private Route route(int[] path) {
        return new Route(
                Node.of(network, path),
                IntStream.range(1, path.length)
                        .mapToObj(i -> arrow(path[i - 1], path[i]))
                        .toList(),
                connections.strength(path));
    }

    private String arrow(int from, int to) {
        if (!graph.directed()) {
            return "—";
        }
        return !graph.hasLink(from, to) ? "←" : graph.hasLink(to, from) ? "↔" : "→";
    }

    /** The effects on the score keep their proportions, and are stretched as the calibration stretches their sum. */
    private Evidence attributed(Attribution attribution) {
        double typical = attribution.typical();
        double gain = Math.abs(score - typical) < InfluentialLinks.NOISE ? InfluentialLinks.NOISE : score - typical;
        double stretch = (calibration.logOddsOf(typical + gain) - calibration.logOddsOf(typical)) / gain;
        String asked = Node.of(network, inquiry.asked(graph)).shown();
        return evidence("a typical candidate of " + asked, attribution.effects(), stretch, /* exact= */ true);
    }

    private Evidence ablated() {
        WhatIf whatIf = whatIf();
        return evidence("two nodes of which nothing is known", Ablation.effects(whatIf, job), 1, whatIf.exact());
    }

    private Evidence evidence(String baseline, Map<String, Double> byKind, double stretch, boolean exact) {
        List<Effect> effects = byKind.entrySet().stream()
                .map(kind -> new Effect(kind.getKey(), stretch * kind.getValue()))
                .sorted(Comparator.comparingDouble(effect -> -Math.abs(effect.logOdds())))
                .collect(Collectors.toCollection(ArrayList::new));
        double start = logOdds - effects.stream().mapToDouble(Effect::logOdds).sum();
        double capped = (calibration.logOddsAt(logOdds) - logOdds) - (calibration.logOddsAt(start) - start);
        if (capped != 0) {
            effects.add(new Effect("the limit of what was tested", capped));
        }
        return new Evidence(
                baseline, calibration.confidenceAt(start), calibration.logOddsAt(start), List.copyOf(effects), exact);
    }

    private WhatIf whatIf() {
        int[] needed = Stream.of(
                        IntStream.of(inquiry.asked(graph), inquiry.partner(graph)),
                        IntStream.of(candidates.sources()),
                        IntStream.of(candidates.targets()),
                        nodesOf(shared, EXCERPTED_PATHS),
                        nodesOf(longer, EXCERPTED_PATHS))
                .flatMapToInt(nodes -> nodes)
                .toArray();
        return new WhatIf(network, predictor.fit(), task, calibration, needed);
    }

    private static IntStream nodesOf(Paths paths, int most) {
        return paths.strongest().stream().limit(most).flatMapToInt(Arrays::stream);
    }

    /** A change that is measured on an excerpt is applied to the log-odds that the whole graph gives. */
    private Removals removals() {
        WhatIf whatIf = whatIf();
        double before = whatIf.exact() ? logOdds : whatIf.logOdds(whatIf.view());
        InfluentialLinks influential = InfluentialLinks.among(candidates, inquiry.removals(), whatIf, before, job);
        Pairs links = influential.links();
        return new Removals(
                IntStream.range(0, links.size())
                        .mapToObj(i -> removal(
                                links.source(i), links.target(i), influential.falls()[i]))
                        .toList(),
                links.size() == 0 ? null : calibration.confidenceAt(logOdds - influential.jointFall()),
                candidates.size(),
                whatIf.exact(),
                whatIf.view().graph().nodeCount());
    }

    /** Where a link's order means nothing, it is written as on the way from the source to the target. */
    private Removal removal(int u, int v, double fall) {
        boolean turned = !graph.directed() && !graph.twoSided() && (v == inquiry.source() || u == inquiry.target());
        return new Removal(
                Node.of(network, turned ? v : u),
                Node.of(network, turned ? u : v),
                arrow(u, v),
                calibration.confidenceAt(logOdds - fall),
                -fall);
    }

    private int[] named(@Nullable Removals removals) {
        IntStream removed = (removals == null ? Stream.<Removal>empty() : removals.links().stream())
                .flatMap(link -> Stream.of(link.source(), link.target()))
                .mapToInt(node ->
                        network.names().find(Side.valueOf(node.side().toUpperCase(Locale.ROOT)), node.name()));
        return Stream.of(
                        IntStream.of(inquiry.source(), inquiry.target()),
                        nodesOf(shared, LISTED_NEIGHBOURS),
                        nodesOf(longer, LISTED_PATHS),
                        removed)
                .flatMapToInt(nodes -> nodes)
                .toArray();
    }
}
