package dev.ritz.evidence;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.Table;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The extractors of one model with all their sizes. It is chosen once, from the training graph, and saved with the
 * weights. Every round of training, every other graph and every explanation uses it unchanged.
 *
 * @param aspects what the training graph had, and so another must have
 */
public record FeaturePlan(List<String> aspects, Depth depth, List<Step> steps) {
    /** Five times the usual length of a list. What it reaches is in docs/reference/performance.md. */
    private static final Depth DEPTH = Depth.of(50);

    /** It leaves a third as many candidates to score. With the smaller budgets of such a graph, it cost up to half a point of recall@10 on validation links. */
    private static final Depth AMONG_MANY_NODES = new Depth(32, 72);

    /** A thread's sums, their list and the slots of its targets, however many walks there are. */
    private static final int SCRATCH_PER_NODE = 3;

    public record Step(FeatureExtractor extractor, Hyperparameters chosen) {
        /** The table of what it {@linkplain Extraction#kept keeps} for its features. */
        String keptName() {
            return extractor.id() + "." + chosen.digest();
        }

        String candidatesName() {
            return keptName() + ".candidates";
        }

        /** Whether a view has what the features of this step are read from. */
        public boolean isPreparedIn(View view) {
            return view.tables().byName().containsKey(keptName());
        }
    }

    public static FeaturePlan choose(List<FeatureExtractor> extractors, Planning planning) {
        return new FeaturePlan(
                aspectsOf(planning.graph(), planning.twoSided(), planning.triples() > 0),
                !planning.suggesting() ? Depth.NONE : planning.hasManyNodes() ? AMONG_MANY_NODES : DEPTH,
                extractors.stream()
                        .filter(extractor -> extractor.suits(planning))
                        .filter(extractor -> !planning.newcomers() || extractor.describesNewcomers())
                        .map(extractor -> new Step(extractor, extractor.choose(planning)))
                        .toList());
    }

    private static List<String> aspectsOf(GraphSize graph, boolean twoSided, boolean typed) {
        return Stream.of(
                        twoSided ? "two-sided" : "",
                        graph.directed() ? "directed" : "",
                        typed ? "typed" : "",
                        graph.timed() ? "timed" : "",
                        graph.featureColumns() > 0 ? "features" : "")
                .filter(aspect -> !aspect.isEmpty())
                .toList();
    }

    /** The plan that {@link #addTo} left in some weights. */
    public static FeaturePlan of(Weights weights, List<FeatureExtractor> known) {
        List<Step> steps = new ArrayList<>();
        for (String line : weights.list("extractors")) {
            List<String> words = List.of(line.split(" "));
            FeatureExtractor extractor = known.stream()
                    .filter(one -> one.id().equals(words.get(0)))
                    .findFirst()
                    .orElseThrow(
                            () -> new BadInputException("There is no feature extractor named " + words.get(0) + "."));
            steps.add(new Step(extractor, Hyperparameters.parse(words.subList(1, words.size()))));
        }
        List<Integer> depth =
                weights.list("depth").stream().map(Integer::valueOf).toList();
        return new FeaturePlan(
                weights.list("aspects"),
                depth.size() == 1 ? Depth.of(depth.get(0)) : new Depth(depth.get(0), depth.get(1)),
                steps);
    }

    private boolean suggests() {
        return depth.ofEach() > 0;
    }

    public List<String> extractorIds() {
        return steps.stream().map(step -> step.extractor.id()).toList();
    }

    public Weights addTo(Weights weights) {
        List<String> lines = steps.stream()
                .map(step -> Stream.concat(Stream.of(step.extractor.id()), step.chosen.words()))
                .map(words -> words.collect(Collectors.joining(" ")))
                .toList();
        return weights.with("aspects", aspects)
                .with(
                        "depth",
                        IntStream.of(depth.ofEach(), depth.inAll())
                                .filter(size -> size < Integer.MAX_VALUE)
                                .mapToObj(String::valueOf)
                                .toList())
                .with("extractors", lines);
    }

    /** All the tables that the plan reads. Those that the view has are not computed again. */
    public Tables tables(View view, Job job) {
        return tables(view, spec -> true, job);
    }

    /** Those tables and all that extractors {@linkplain Extraction#kept keep}, with which {@link #on} takes no time. */
    public Tables allTables(View view, Job job) {
        Tables all = tables(view, job);
        for (Step step : steps) {
            List<String> names =
                    suggests() ? List.of(step.keptName(), step.candidatesName()) : List.of(step.keptName());
            Tables known = view.tables().only(names);
            all = all.and(
                    known.byName().size() == names.size()
                            ? known
                            : Extraction.of(step, view.with(all), suggests(), job.silent(), new Declarations())
                                    .keptTables());
        }
        return all;
    }

    /** Those of the tables that its extractors {@linkplain FeatureExtractor#tables ask for}. */
    public List<String> tableNames() {
        return steps.stream()
                .flatMap(step -> step.extractor.tables(step.chosen).stream())
                .map(FeatureExtractor.TableSpec::name)
                .toList();
    }

    /** The same plan with some of its steps. */
    public FeaturePlan withSteps(List<Step> some) {
        return new FeaturePlan(aspects, depth, some);
    }

    /** The tables that read no link, and so serve every view with the same nodes and features. */
    public Tables nodeTables(View view, Job job) {
        return tables(view, spec -> !spec.readsLinks(), job);
    }

    private Tables tables(View view, Predicate<FeatureExtractor.TableSpec> wanted, Job job) {
        requireAspects(view);
        Map<String, Table> found = new HashMap<>();
        steps.stream()
                .flatMap(step -> step.extractor.tables(step.chosen).stream())
                .filter(wanted)
                .forEach(spec -> found.computeIfAbsent(
                        spec.name(),
                        name -> Objects.requireNonNullElseGet(
                                view.tables().byName().get(name),
                                () -> spec.compute().apply(view, job.silent()))));
        return new Tables(found);
    }

    /** Missing weights are all 1, and times or features that the plan lacks are ignored. */
    private void requireAspects(View view) {
        Graph graph = view.graph();
        boolean twoSided = aspects.contains("two-sided");
        boolean directed = aspects.contains("directed");
        require(twoSided == graph.twoSided(), twoSided ? "two sides ({bipartite})" : "one side (no {bipartite})");
        require(directed == graph.directed(), directed ? "direction ({directed})" : "no direction (no {directed})");
        require(
                !aspects.contains("timed") || graph.values().timed() || graph.linkCount() == 0,
                "times ({time-column})");
        require(!aspects.contains("typed") || view.triples() != null, "typed links ({type-column})");
        require(!aspects.contains("features") || view.features() != null, "node features ({nodes})");
    }

    private static void require(boolean met, String aspect) {
        if (!met) {
            throw new BadInputException(Message.of(
                    "The model was trained on a graph with %s, and needs the same of this one.", Message.of(aspect)));
        }
    }

    /** Prepares to describe the pairs of a view. */
    public PairFeatures on(View view, Job job) {
        return new PreparedPlan(steps, view.with(tables(view, job)), suggests(), job.silent()).features();
    }

    /** About the most heap that {@link #on} and its result hold at once, on a view that has all its tables or else none. */
    public long heapBytes(GraphSize graph, int threads, boolean prepared) {
        long whilePreparing = memories()
                .filter(one -> !prepared || !one.stored())
                .mapToLong(FeatureExtractor.Memory::whilePreparing)
                .max()
                .orElse(0);
        return Float.BYTES * ((long) SCRATCH_PER_NODE * threads + whilePreparing) * graph.nodes()
                + keptBytes(graph, false);
    }

    /** About the size of {@link #allTables}. */
    public long tableBytes(GraphSize graph) {
        return keptBytes(graph, true);
    }

    private long keptBytes(GraphSize graph, boolean stored) {
        return Float.BYTES
                * memories()
                        .filter(one -> one.stored() == stored)
                        .mapToLong(one -> one.perNode() * graph.nodes() + one.perLink() * graph.links())
                        .sum();
    }

    private Stream<FeatureExtractor.Memory> memories() {
        return steps.stream().map(step -> step.extractor.memory(step.chosen));
    }
}
