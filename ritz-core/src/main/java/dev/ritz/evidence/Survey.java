package dev.ritz.evidence;

import dev.ritz.evidence.Routes.Route;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Components;
import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkValues;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.sampling.Memo;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers the {@link Evidence} of a graph. This class is the list of what the default model knows about a pair. */
public final class Survey {
    /** Links that one step may follow, when a source's walks serve hundreds of candidates and when they serve one. */
    private static final int RANKING_BUDGET = 10_000;

    private static final int PAIR_BUDGET = 5_000;
    private static final int WIDE_BUDGET = 60_000;

    /** Shares of the links, counted from the latest, over which a link's recency falls by a factor of e. */
    private static final double[] MEMORY_SPANS = {0.004, 0.02, 0.1, 0.4};

    private final Graph graph;
    private final Memo memo;
    private final Adjacency around;
    private final Plan plan;
    private final Job job;
    private final SparseMatrix counting;
    private final SparseMatrix random;
    private final NodeTraits traits;
    private final Routes routes;
    private final Route neighbours;
    private final InnerProducts products = new InnerProducts();
    private final List<Clue> clues = new ArrayList<>();

    /**
     * What to gather.
     *
     * @param ranking whether a source's many candidates will be asked about, rather than single pairs
     * @param withDecoder whether to include the signed decoder
     * @param content the nodes' features, if the aspects say that they have any
     */
    public record Plan(
            Aspects aspects,
            boolean ranking,
            boolean withDecoder,
            @Nullable Content content,
            long seed) {
        /** The plan for a view, and for all those that are made from it by hiding links. */
        public static Plan of(View view, Aspects aspects, boolean ranking, boolean withDecoder, long seed, Job job) {
            SparseMatrix features = aspects.described() ? view.features() : null;
            Content content =
                    features == null ? null : Content.of(features, view.graph().nodes(), view.memo(), job);
            return new Plan(aspects, ranking, withDecoder, content, seed);
        }
    }

    private Survey(View view, Plan plan, Job job) {
        graph = view.graph();
        memo = view.memo();
        this.plan = plan;
        this.job = job;
        around = graph.neighbours();
        counting = Steps.counting(around);
        random = Steps.splitting(around);
        traits = new NodeTraits(graph.nodes());
        routes = new Routes(graph.nodeCount(), plan.ranking() ? RANKING_BUDGET : PAIR_BUDGET);
        neighbours = routes.along(counting);
    }

    public static Evidence of(View view, Plan plan, Job job) {
        Survey survey = new Survey(view, plan, job);
        survey.addNeighbourhoods();
        survey.addWalks();
        survey.addLookAlikes();
        survey.addDiffusions();
        if (plan.aspects().directed()) {
            survey.addDirection();
        }
        if (plan.aspects().weighted()) {
            survey.addWeights();
        }
        if (plan.aspects().timed()) {
            survey.addRecency();
        }
        if (plan.withDecoder()) {
            survey.addDecoders();
        }
        survey.clues.addAll(List.of(survey.traits, survey.routes, survey.products));
        return new Evidence(survey.clues, survey.traits);
    }

    private void addNeighbourhoods() {
        Components components = new Components(graph);
        clues.add(new Overlap(graph, components));
        traits.propose("degree", around::degree);
        traits.report(
                "neighbours' mean degree",
                node -> positions(around, node)
                        .map(at -> around.degree(around.node(at)))
                        .average()
                        .orElse(0));
        traits.report(
                "neighbours' dependence",
                node -> positions(around, node)
                        .mapToDouble(at -> 1.0 / around.degree(around.node(at)))
                        .average()
                        .orElse(0));
        traits.report("component's size", node -> components.size(components.of(node)));
        if (graph.twoSided()) {
            traits.report("side", node -> node < graph.nodes().sourceCount() ? 0 : 1);
        }
    }

    private void addWalks() {
        if (!plan.ranking()) {
            clues.add(new MeetingWalks(graph, random));
            return;
        }
        SparseMatrix balanced = Steps.balanced(around, around);
        Route two = neighbours.then(random);
        Route three = two.then(random).propose("walks of 3 steps");
        Route four = three.thenRoughly(random);
        four.thenRoughly(random).propose("walks of 5 steps");
        Route balancedTwo = routes.along(balanced).then(balanced);
        balancedTwo.then(balanced).propose("balanced walks of 3 steps");
        // Between two sides, only walks of an odd length arrive, so those of three steps get a closer look.
        if (graph.twoSided()) {
            Routes wide = new Routes(graph.nodeCount(), WIDE_BUDGET);
            wide.along(counting).then(random).then(random).propose("wide walks of 3 steps");
            wide.along(balanced).then(balanced).then(balanced).propose("wide balanced walks of 3 steps");
            clues.add(wide);
        } else {
            two.propose("walks of 2 steps");
            four.propose("walks of 4 steps");
        }
    }

    private void addLookAlikes() {
        LookAlikes alike = new LookAlikes("look-alikes", around, around, memo, job);
        SparseMatrix votes = alike.votes();
        SparseMatrix twins = alike.twins();
        traits.report("nearest look-alike", alike::nearest);
        traits.report("look-alikes' mean cosine", alike::meanCosine);
        traits.report("closure", alike::closure);
        Route voters = routes.along(votes);
        voters.then(counting).propose("source's look-alikes linked to the target");
        routes.along(twins).then(counting).report("source's twins linked to the target");
        Route voted = neighbours.then(votes.transpose()).propose("target's look-alikes linked to the source");
        neighbours.then(twins.transpose()).report("target's twins linked to the source");
        Route resembling = neighbours.then(votes).propose("target resembles the source's neighbours");
        if (graph.twoSided()) {
            voters.then(votes).then(counting).propose("source's second look-alikes linked to the target");
            voted.then(votes.transpose()).report("target's second look-alikes linked to the source");
            resembling.then(votes).propose("target is a second look-alike of the source's neighbours");
        } else {
            voters.report("target resembles the source");
            voters.then(votes.transpose()).report("shared look-alikes");
        }
    }

    private void addDiffusions() {
        Diffusion diffusion = Diffusion.along(counting, job);
        Matrix noise = randomSigns();
        // On a dense graph a few steps reach everything; on a sparse one, far nodes still differ.
        int[] steps = graph.linkCount() < 4L * graph.nodeCount() ? new int[] {2, 4, 12, 36} : new int[] {1, 2, 4, 8};
        List<Matrix> sketches = diffusion.directions(noise, steps);
        for (int i = 0; i < steps.length; i++) {
            products.report(Column.plain("sketches' cosine, range " + (i + 1)), sketches.get(i), sketches.get(i));
        }
        if (plan.content() != null) {
            addFeatures(plan.content(), diffusion);
            addLikeNodes(plan.content(), noise);
        }
    }

    private Matrix randomSigns() {
        int width = new Sizes(graph.nodeCount()).sketchWidth();
        Matrix signs = new Matrix(graph.nodeCount(), width);
        for (int node = 0; node < graph.nodeCount(); node++) {
            long bits = 0;
            for (int j = 0; j < width; j++) {
                bits = j % Long.SIZE == 0
                        ? Hashing.of(plan.seed(), graph.nodes().key(node), j)
                        : bits >>> 1;
                signs.set(node, j, 2 * (int) (bits & 1) - 1);
            }
        }
        return signs;
    }

    private void addFeatures(Content content, Diffusion diffusion) {
        addContent("words", diffusion.directions(content.words(), 0, 1, 2, 5));
        List<Matrix> topics = diffusion.directions(content.topics(), 0, 1, 3, 8);
        addContent("topics", topics);
        if (plan.ranking()) {
            products.propose(topics.get(0), topics.get(0), graph.nodes(), job);
            products.propose(topics.get(2), topics.get(2), graph.nodes(), job);
        }
    }

    /** A high cosine means less for a node that has many close to it, so that crowding is told too. */
    private void addLikeNodes(Content content, Matrix noise) {
        SparseMatrix nearest = content.nearest();
        SparseMatrix back = nearest.transpose();
        traits.report("crowding of features", node -> Steps.rowSum(nearest, node));
        traits.report("followers in features", node -> back.end(node) - back.start(node));
        traits.report("spread of features", node -> content.spread()[node]);
        Diffusion both = Diffusion.along(counting, nearest, job);
        List<Matrix> sketches = both.directions(noise, 2, 5, 14);
        for (int i = 0; i < sketches.size(); i++) {
            products.report(
                    Column.affinity("nearness by links and features, range " + i), sketches.get(i), sketches.get(i));
        }
        List<Matrix> topics = both.directions(content.topics(), 3, 10);
        for (int i = 0; i < topics.size(); i++) {
            products.report(Column.plain("like nodes' topics, range " + i), topics.get(i), topics.get(i));
        }
    }

    private void addContent(String name, List<Matrix> byRange) {
        Matrix own = byRange.get(0);
        for (int range = 0; range < byRange.size(); range++) {
            Matrix smooth = byRange.get(range);
            products.report(
                    new Column(
                            name + "' cosine, range " + range,
                            range % 2 == 0 ? Column.Kind.AFFINITY : Column.Kind.PLAIN),
                    smooth,
                    smooth);
            if (range % 2 == 1) {
                products.report(Column.plain("source's " + name + " near the target, range " + range), own, smooth);
                products.report(Column.plain("target's " + name + " near the source, range " + range), smooth, own);
            }
        }
        traits.report(name + " shared with its surroundings", node -> own.dot(node, byRange.get(2), node));
    }

    private void addDirection() {
        Adjacency out = graph.successors();
        Adjacency in = graph.predecessors();
        traits.report("out-degree", out::degree);
        traits.propose("in-degree", in::degree);
        IntToDoubleFunction mutual = node -> out.degree(node) + in.degree(node) - around.degree(node);
        traits.report(
                "share of links in that it returns",
                node -> (mutual.applyAsDouble(node) + 0.5) / (in.degree(node) + 1));
        traits.report(
                "share of links out that are returned",
                node -> (mutual.applyAsDouble(node) + 0.5) / (out.degree(node) + 1));
        SparseMatrix forwards = Steps.splitting(out);
        SparseMatrix backwards = Steps.splitting(in);
        Route successors = routes.along(Steps.counting(out));
        Route predecessors = routes.along(Steps.counting(in)).propose("link in reverse");
        successors.then(forwards).propose("walks out, out");
        predecessors.then(backwards).report("walks in, in");
        predecessors.then(forwards).report("walks in, out");
        successors.then(backwards).report("walks out, in").then(forwards).propose("walks out, in, out");
        routes.along(new LookAlikes("like-senders", out, in, memo, job).votes())
                .then(Steps.counting(out))
                .propose("senders like the source point at the target");
        successors
                .then(new LookAlikes("like-receivers", in, out, memo, job)
                        .votes()
                        .transpose())
                .propose("source points at receivers like the target");
    }

    /** Weights count by their rank, so zero and negative ones are simply the weakest links. */
    private void addWeights() {
        Graph merged = graph.undirected();
        double[] above = Ranks.shareAbove(merged.linkCount(), merged.values()::weight);
        traits.report(
                "mean weight",
                node -> overLinks(around, node, link -> 1 - above[link])
                        .average()
                        .orElse(0.5));
        addStrongWalks("heavy", link -> (1 - above[link]) * (1 - above[link]), false);
    }

    /** Time counts in links, so a link's age is the share of all links that are newer. */
    private void addRecency() {
        LinkValues times = graph.undirected().values();
        double[] age = Ranks.shareAbove(graph.undirected().linkCount(), times::lastTime);
        double[] sinceFirst = Ranks.shareAbove(age.length, times::firstTime);
        traits.report(
                "time since its last link",
                node -> overLinks(around, node, link -> age[link]).min().orElse(1));
        traits.report(
                "time since its first link",
                node -> overLinks(around, node, link -> sinceFirst[link]).max().orElse(0));
        for (double span : MEMORY_SPANS) {
            double[] recency = recency(age, span);
            traits.propose(
                    "activity over " + span,
                    node -> overLinks(around, node, link -> recency[link]).sum());
        }
        double[] recency = recency(age, 0.1);
        addStrongWalks("recent", link -> recency[link], true);
        double[] latest = recency(age, 0.02);
        addStrongWalks("latest", link -> latest[link], false);
        if (plan.withDecoder()) {
            addRecentDecoder(recency(age, 0.25));
        }
        if (plan.aspects().directed()) {
            double[] arcs = recency(Ranks.shareAbove(graph.linkCount(), graph.values()::lastTime), 0.05);
            traits.report(
                    "recent links out",
                    node -> overLinks(graph.successors(), node, link -> arcs[link])
                            .sum());
            traits.propose(
                    "recent links in",
                    node -> overLinks(graph.predecessors(), node, link -> arcs[link])
                            .sum());
            routes.along(Steps.splitting(graph.predecessors(), link -> arcs[link]))
                    .report("recent link in reverse");
        }
    }

    /** The groups that are active now need not be those that hold most of the links. */
    private void addRecentDecoder(double[] recency) {
        List<Matrix> factors = SignedDecoder.factorsOfStrong("recent-decoder", graph, link -> recency[link], memo, job);
        products.report(Column.affinity(SignedDecoder.NAME + " of recent links"), factors.get(0), factors.get(1));
        if (plan.ranking()) {
            products.propose(factors.get(0), factors.get(1), graph.nodes(), job);
        }
    }

    private static double[] recency(double[] ages, double span) {
        return DoubleStream.of(ages).map(age -> StrictMath.exp(-age / span)).toArray();
    }

    /** Walks of two and three steps on which each link counts by its strength. */
    private void addStrongWalks(String kind, IntToDoubleFunction strength, boolean proposing) {
        SparseMatrix strong = Steps.splitting(around, strength);
        Route first = routes.along(strong);
        Route three = first.then(random).then(strong);
        if (proposing) {
            three.propose(kind + " walks of 3 steps");
        } else {
            three.report(kind + " walks of 3 steps");
        }
        if (!graph.twoSided()) {
            first.then(strong).propose(kind + " walks of 2 steps");
        }
    }

    private void addDecoders() {
        clues.add(SignedDecoder.of(graph, false, plan.ranking(), memo, job));
        if (plan.aspects().directed()) {
            clues.add(SignedDecoder.of(graph, true, plan.ranking(), memo, job));
        }
    }

    private static IntStream positions(Adjacency adjacency, int node) {
        return IntStream.range(adjacency.start(node), adjacency.end(node));
    }

    private static DoubleStream overLinks(Adjacency adjacency, int node, IntToDoubleFunction value) {
        return positions(adjacency, node).mapToDouble(at -> value.applyAsDouble(adjacency.link(at)));
    }
}
