package dev.ritz.cli;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A small graph and the options to read, train and ask it with, drawn from a seed. */
record Combination(long seed, Set<Combination.Trait> traits, String model) {
    enum Trait {
        TYPES(0.3),
        GROUPS(0.2),
        NODE_TABLE(0.5),
        TWO_SIDES(0.3),
        DIRECTION(0.3),
        SIGNS(0.3),
        TIMES(0.45),
        REPEATS(0.15),
        LARGE(0.25),
        AMONG(0.25),
        WHERE(0.3),
        EXCLUDE(0.3),
        TARGET_SIDE(0.15),
        OVERALL(0.15);

        final double chance;

        Trait(double chance) {
            this.chance = chance;
        }
    }

    /** With groups, the two members of one. */
    record Link(String source, String type, String target, int weight, int time) {}

    static final int NODES = 24;

    private static final int ROWS = 320;

    static Combination of(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        Stream.of(Trait.values())
                .filter(trait -> random.nextDouble() < trait.chance)
                .forEach(traits::add);
        String model = random.nextInt(5) == 0 ? "ra" : "llwlc-plus";
        if (model.equals("ra")) {
            traits.removeAll(Set.of(Trait.LARGE, Trait.REPEATS));
        }
        return new Combination(seed, traits, model);
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    String source(int node) {
        return "n" + node;
    }

    String target(int node) {
        return (has(Trait.TWO_SIDES) && !has(Trait.GROUPS) ? "m" : "n") + node;
    }

    /** Three communities, with some pairs more than once. */
    List<Link> links() {
        SplittableRandom random = new SplittableRandom(~seed);
        List<Link> links = new ArrayList<>();
        for (int row = 0; links.size() < ROWS; row++) {
            int u = row < NODES ? row : random.nextInt(NODES);
            int v = row < NODES
                    ? (row + 1) % NODES
                    : random.nextInt(4) == 0 ? random.nextInt(NODES) : u / 8 * 8 + random.nextInt(8);
            if (u != v) {
                boolean disliked = has(Trait.SIGNS) && !has(Trait.GROUPS) && (u + v) % 7 == 0 && Math.abs(u - v) > 1;
                links.add(new Link(
                        source(u), (u + v) % 2 == 0 ? "knows" : "helps", target(v), disliked ? -1 : 1, 1000 + row));
            }
        }
        return links;
    }

    /** With a header. */
    List<List<String>> table(List<Link> links) {
        List<List<String>> rows = new ArrayList<>();
        boolean groups = has(Trait.GROUPS);
        rows.add(row(groups ? "group" : "source", groups ? "member" : "target", "type", "weight", "time"));
        for (Link link : links) {
            for (List<String> ends : groups
                    ? List.of(List.of("g" + link.time(), link.source()), List.of("g" + link.time(), link.target()))
                    : List.of(List.of(link.source(), link.target()))) {
                rows.add(row(ends.get(0), ends.get(1), link.type(), "" + link.weight(), "" + link.time()));
            }
        }
        return rows;
    }

    private List<String> row(String first, String second, String type, String weight, String time) {
        return Stream.of(
                        first,
                        second,
                        has(Trait.TYPES) ? type : "",
                        has(Trait.SIGNS) ? weight : "",
                        has(Trait.TIMES) ? time : "")
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** The options that depend on no file. */
    List<String> training() {
        Map<Trait, List<String>> options = Map.of(
                Trait.TYPES, List.of("--type-column=type"),
                Trait.GROUPS, List.of("--group-column=group", "--member-column=member"),
                Trait.TWO_SIDES, List.of("--bipartite"),
                Trait.DIRECTION, List.of("--directed"),
                Trait.REPEATS, List.of("--repeats"),
                Trait.LARGE, List.of("--large-from=100"));
        List<String> words = new ArrayList<>(List.of("--model=" + model, "--threads=1"));
        traits.forEach(trait -> words.addAll(options.getOrDefault(trait, List.of())));
        if (!model.equals("ra")) {
            words.add("--epochs=1");
        }
        if (!has(Trait.DIRECTION) && !has(Trait.TWO_SIDES)) {
            words.add("--undirected");
        }
        return words;
    }
}
