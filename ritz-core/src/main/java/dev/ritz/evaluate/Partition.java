package dev.ritz.evaluate;

import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import org.jspecify.annotations.Nullable;

/**
 * Which links of a network are for training, validation and test, as its maker lists them.
 *
 * @param training the training links; if null, all links of the network that are not asked about
 */
public record Partition(
        @Nullable Pairs training, @Nullable Questions validation, boolean validationVisible, Questions test) {
    public static Partition of(Questions test) {
        return new Partition(null, null, false, test);
    }

    public Partition withTraining(Pairs links) {
        return new Partition(links, validation, validationVisible, test);
    }

    public Partition withValidation(Questions questions, boolean visibleAtTest) {
        return new Partition(training, questions, visibleAtTest, test);
    }

    /** The same links without their non-links, to be found among all other nodes. */
    public Partition ranked() {
        return new Partition(
                training,
                validation == null ? null : Questions.ranked(validation.links()),
                validationVisible,
                Questions.ranked(test.links()));
    }

    /** The split of the protocol {@link Protocol#FIXED}, with seed 0. */
    public Split applyTo(Network network) {
        return applyTo(network, Protocol.FIXED, 0);
    }

    /**
     * Builds the views. Asked links need not be in the network, but training links must be, loops apart.
     *
     * @throws BadInputException if a link is in two of the three sets
     */
    public Split applyTo(Network network, Protocol protocol, long seed) {
        Pairs validationLinks = validation == null ? Pairs.NONE : validation.links();
        Pairs asked = validationLinks.concat(test.links());
        requireLinkable(network, asked);
        requireApart(network, test.links(), "test", validationLinks, "validation");
        Pairs unseen = asked;
        if (training != null) {
            requireApart(network, test.links(), "test", training, "training");
            requireApart(network, validationLinks, "validation", training, "training");
            unseen = allBut(network, training);
        }
        Graph whole = network.graph();
        View all = View.of(network).withoutNegatives(allAsked());
        View shown = Views.before(all.without(unseen), whole, asked);
        View atTest = shown;
        if (validationVisible && validation != null) {
            LongSet added = setOf(whole, validationLinks);
            Pairs hidden = whole.canonical(unseen);
            View known = all.without(hidden.filter(i -> !added.contains(hidden.packed(i))));
            Pairs unknown =
                    validationLinks.filter(i -> !whole.hasLink(validationLinks.source(i), validationLinks.target(i)));
            atTest = Views.plus(Views.before(known, whole, test.links()), unknown, LinkValues.NONE);
            if (shown.graph().values().timed() != atTest.graph().values().timed()) {
                shown = shown.withoutTimes();
                atTest = atTest.withoutTimes();
            }
        }
        return new Split(protocol, seed, network.names(), shown, validation, atTest, test);
    }

    /**
     * Builds the views for a benchmark that asks which pairs will be linked in a later period, whether or not they were
     * before, as ogbl-collab does. The network is the training period, and is shown whole.
     *
     * @param validationValues the weights and times of the validation links, in their order
     */
    public Split applyToEarlierPeriod(Network network, Protocol protocol, LinkValues validationValues) {
        requireLinkable(
                network, validation == null ? test.links() : validation.links().concat(test.links()));
        View shown = View.of(network).withoutNegatives(allAsked());
        View atTest = validationVisible && validation != null
                ? Views.plus(shown, validation.links(), validationValues)
                : shown;
        return new Split(protocol, 0, network.names(), shown, validation, atTest, test);
    }

    private Pairs allAsked() {
        return validation == null ? test.all() : validation.all().concat(test.all());
    }

    private static Pairs allBut(Network network, Pairs training) {
        Graph graph = network.graph();
        for (int i = 0; i < training.size(); i++) {
            if (training.source(i) != training.target(i) && !graph.hasLink(training.source(i), training.target(i))) {
                throw new BadInputException("The training link " + name(network, training, i)
                        + " is not in the graph, so the split is of another graph, or of one read with other options.");
            }
        }
        LongSet kept = setOf(graph, training);
        return graph.links().filter(link -> !kept.contains(graph.links().packed(link)));
    }

    private static void requireLinkable(Network network, Pairs links) {
        for (int i = 0; i < links.size(); i++) {
            if (!network.graph().nodes().canLink(links.source(i), links.target(i))) {
                throw new BadInputException("The split asks about " + name(network, links, i)
                        + ", which cannot be a link; take it out of the split.");
            }
        }
    }

    private static void requireApart(Network network, Pairs asked, String kind, Pairs others, String otherKind) {
        LongSet taken = setOf(network.graph(), others);
        for (int i = 0; i < asked.size(); i++) {
            if (taken.contains(network.graph().canonical(asked.source(i), asked.target(i)))) {
                throw new BadInputException("The " + kind + " link " + name(network, asked, i) + " is also a "
                        + otherKind + " link, so a model would be asked about a link that it has seen.");
            }
        }
    }

    private static LongSet setOf(Graph graph, Pairs pairs) {
        LongSet set = new LongOpenHashSet(pairs.size());
        for (int i = 0; i < pairs.size(); i++) {
            set.add(graph.canonical(pairs.source(i), pairs.target(i)));
        }
        return set;
    }

    private static String name(Network network, Pairs pairs, int index) {
        return network.names().name(pairs.source(index)) + " - "
                + network.names().name(pairs.target(index));
    }
}
