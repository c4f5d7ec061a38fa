package dev.ritz;

import dev.ritz.graph.Condition;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.suggest.Directory;
import dev.ritz.suggest.Question;
import dev.ritz.support.BadInputException;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which suggestions are wanted: {@code Query.forAll().overall().top(100).minConfidence(0.5)}. Filters apply before the
 * cut to {@link #top}. Immutable.
 */
public final class Query {
    private final @Nullable List<String> nodes;
    private Side side = Side.SOURCE;
    private List<String> types = List.of();
    private int top = 10;
    private boolean overall;
    private @Nullable List<String> among;
    private List<String> blocked = List.of();
    private List<Condition> conditions = List.of();
    private List<NodePair> excluded = List.of();
    private double minConfidence;
    private Unknown unknown = Unknown.FAIL;

    private Query(@Nullable List<String> nodes) {
        this.nodes = nodes;
    }

    /** Every node, in the order of their names. */
    public static Query forAll() {
        return new Query(null);
    }

    public static Query forNodes(Collection<String> names) {
        return new Query(List.copyOf(names));
    }

    public static Query forNode(String name) {
        return forNodes(List.of(name));
    }

    /** With two sides, the side of the nodes that are asked about. With typed links, {@code TARGET} asks for heads. */
    public Query on(Side asked) {
        return with(copy -> copy.side = asked);
    }

    /** Only links of this type; otherwise the best of all types. */
    public Query type(String name) {
        return with(copy -> copy.types = List.of(name));
    }

    /** A type for each node that is asked about, in their order. An empty name stands for any. */
    public Query types(List<String> names) {
        if (nodes == null || names.size() != nodes.size()) {
            throw new BadInputException("A query needs one type for each of the nodes that it names.");
        }
        return with(copy -> copy.types = List.copyOf(names));
    }

    /** The length of a list; 10 unless set. */
    public Query top(int length) {
        return with(copy -> copy.top = length);
    }

    /** One list for all the nodes together, each pair once. */
    public Query overall() {
        return with(copy -> copy.overall = true);
    }

    /** Only these nodes may be suggested. */
    public Query among(Collection<String> names) {
        return with(copy -> copy.among = List.copyOf(names));
    }

    /** These nodes are never suggested. */
    public Query blocking(Collection<String> names) {
        return with(copy -> copy.blocked = List.copyOf(names));
    }

    /** Only nodes that pass a {@link Condition}, such as {@code stock>0}, may be suggested. Each call adds one. */
    public Query where(String condition) {
        return with(copy -> copy.conditions = Stream.concat(conditions.stream(), Stream.of(Condition.parse(condition)))
                .toList());
    }

    public Query excluding(Collection<NodePair> pairs) {
        return with(copy -> copy.excluded = List.copyOf(pairs));
    }

    public Query minConfidence(double least) {
        return with(copy -> copy.minConfidence = least);
    }

    /** What to do about a name in this query that is no node; it fails unless set. */
    public Query unknown(Unknown policy) {
        return with(copy -> copy.unknown = policy);
    }

    /**
     * A query as a title and the line under it say it.
     *
     * @param nodes those that are asked about; empty for all
     * @param conditions what a suggestion has to meet
     */
    public record Words(boolean overall, Side side, List<String> nodes, List<String> conditions) {}

    public Words inWords() {
        List<String> named =
                nodes == null ? List.of() : nodes.stream().distinct().toList();
        List<String> words = new ArrayList<>();
        if (types.stream().distinct().count() == 1 && !types.get(0).isEmpty()) {
            words.add("the type " + types.get(0));
        }
        if (minConfidence > 0) {
            words.add("a confidence of at least "
                    + BigDecimal.valueOf(minConfidence).movePointRight(2).toPlainString() + "%");
        }
        conditions.forEach(one -> words.add("nodes with " + one.column() + " " + one.operator() + " " + one.value()));
        if (among != null) {
            words.add("only the listed nodes");
        }
        if (!blocked.isEmpty() || !excluded.isEmpty()) {
            words.add("none of the excluded nodes or pairs");
        }
        return new Words(overall, side, named, List.copyOf(words));
    }

    private Query with(Consumer<Query> change) {
        Query copy = new Query(nodes);
        copy.side = side;
        copy.types = types;
        copy.top = top;
        copy.overall = overall;
        copy.among = among;
        copy.blocked = blocked;
        copy.conditions = conditions;
        copy.excluded = excluded;
        copy.minConfidence = minConfidence;
        copy.unknown = unknown;
        change.accept(copy);
        return copy;
    }

    Question resolve(Network network, Directory directory) {
        return resolve(network, directory, directory.opposite(ownSide(network, directory)));
    }

    /** For answers that are on the side of the nodes asked about. */
    Question resolveOnOneSide(Network network, Directory directory) {
        return resolve(network, directory, ownSide(network, directory));
    }

    /** Where no name is on both sides, a node may be asked about without its side. */
    private Side ownSide(Network network, Directory directory) {
        return Objects.requireNonNullElse(nodes, List.<String>of()).stream()
                .mapToInt(name -> directory.find(side, name))
                .filter(node -> node >= 0)
                .mapToObj(network.graph().nodes()::side)
                .findFirst()
                .orElse(network.graph().twoSided() ? side : Side.SOURCE);
    }

    private Question resolve(Network network, Directory directory, Side ofAnswers) {
        directory.requireSide(side);
        List<String> names = Objects.requireNonNullElse(nodes, List.of());
        int[] asked = IntStream.range(0, names.size())
                .filter(i -> unknown.find(directory, side, names.get(i)) >= 0)
                .filter(i -> types.size() <= 1 || unknown.knowsType(directory, types.get(i)))
                .toArray();
        List<NodePair> ruledOut = excluded.stream()
                .filter(pair -> unknown.find(directory, Side.SOURCE, pair.source()) >= 0
                        && unknown.find(directory, directory.opposite(Side.SOURCE), pair.target()) >= 0
                        && unknown.knowsType(directory, pair.type()))
                .toList();
        return new Question(
                side,
                Optional.ofNullable(nodes)
                        .map(all -> Arrays.stream(asked)
                                .map(i -> directory.find(side, all.get(i)))
                                .toArray()),
                (types.size() <= 1 ? types.stream() : Arrays.stream(asked).mapToObj(types::get))
                        .mapToInt(directory::type)
                        .toArray(),
                top,
                overall,
                allowed(network, directory, ofAnswers),
                Pairs.wrap(ruledOut.stream()
                        .mapToLong(pair -> Pairs.pack(
                                directory.find(Side.SOURCE, pair.source()),
                                directory.find(directory.opposite(Side.SOURCE), pair.target())))
                        .toArray()),
                ruledOut.stream().mapToInt(pair -> directory.type(pair.type())).toArray(),
                minConfidence);
    }

    private IntPredicate allowed(Network network, Directory directory, Side on) {
        IntPredicate passing = Condition.all(conditions, network, on);
        IntPredicate listed = among == null ? node -> true : find(directory, on, among);
        return listed.and(find(directory, on, blocked).negate()).and(passing);
    }

    private IntPredicate find(Directory directory, Side on, List<String> names) {
        return new IntOpenHashSet(names.stream()
                .mapToInt(name -> unknown.find(directory, on, name))
                .toArray())::contains;
    }
}
