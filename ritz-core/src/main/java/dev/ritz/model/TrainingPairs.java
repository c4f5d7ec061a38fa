package dev.ritz.model;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.sampling.LabelledPairs;
import dev.ritz.sampling.NonLinks;
import dev.ritz.support.Hashing;
import dev.ritz.support.Orders;
import java.util.Arrays;

/** The usual examples of a model that learns from the links of its own view: those links, and as many non-links. */
public final class TrainingPairs {
    private final Graph graph;
    private final long seed;
    private final Pairs links;

    /** Takes the {@link Setting#TRAIN_SHARE} of the links if the settings have one, and otherwise all. */
    public TrainingPairs(Graph graph, Settings settings) {
        this.graph = graph;
        this.seed = Hashing.of(settings.seed(), "examples");
        double share = settings.understands(Setting.TRAIN_SHARE.name()) ? settings.get(Setting.TRAIN_SHARE) : 1;
        Pairs all = graph.links();
        int[] order = Orders.ascending(all.size(), link -> graph.hash(seed, all.source(link), all.target(link)));
        links = all.select(Arrays.stream(order)
                .limit((long) Math.ceil(share * all.size()))
                .sorted()
                .toArray());
    }

    /** The same links for every draw, with non-links that differ from draw to draw. */
    public LabelledPairs draw(int draw) {
        return new LabelledPairs(links, NonLinks.drawUpTo(graph, links.size(), Hashing.of(seed, draw)));
    }
}
