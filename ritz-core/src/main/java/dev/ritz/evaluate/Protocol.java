package dev.ritz.evaluate;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Subnetworks;
import dev.ritz.sampling.NearNonLinks;
import dev.ritz.sampling.NonLinks;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Hashing;
import dev.ritz.support.Message;
import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalDouble;

/** A way to split a graph's links, and the question that is then asked about the hidden ones. */
public enum Protocol {
    /** 70/10/20 at random, with the validation links hidden at test too (Wang, Yang and Zhang, 2024). */
    NCN(0.1, 0.2),
    /** 70/10/20 of the largest component, with the validation links visible at test (Chamberlain et al., 2023). */
    BUDDY(0.1, 0.2),
    /** 90/-/10 at random (Zhang and Chen, 2018). */
    SEAL(0, 0.1),
    /** A {@link Partition} that someone else made. */
    FIXED(0, 0),
    /** 70/10/20 from oldest to newest, with the validation links visible at test. */
    TIME(0.1, 0.2),
    /** 90/-/10; a node's hidden links are to be found among all other nodes. */
    RANKING(0, 0.1),
    /** 80/10/10 at random, against non-links between near nodes, as in ogbl-vessel (Paetzold et al., 2021). */
    NEAR(0.1, 0.1);

    private final double validationShare;
    private final double testShare;

    Protocol(double validationShare, double testShare) {
        this.validationShare = validationShare;
        this.testShare = testShare;
    }

    public static Protocol named(String name) {
        return Arrays.stream(values())
                .filter(protocol -> protocol.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(Message.of(
                        "There is no protocol named %s; {protocol} takes ncn, buddy, seal, fixed, time, ranking, near or stream.",
                        name)));
    }

    /** The part of a network that this protocol splits. */
    public Network scope(Network given) {
        Network network = given.settled();
        return (this == BUDDY ? Subnetworks.largestComponent(network) : network).withoutTypes();
    }

    /** Draws the split of a seed. */
    public Split split(Network network, long seed) {
        return this == TIME ? splitByTime(network, seed) : splitAtRandom(network, seed);
    }

    /** The split that hides the latest links, in whole moments; the seed draws the non-links. */
    public Split splitByTime(Network network, long seed) {
        return splitByTime(network, OptionalDouble.empty(), seed);
    }

    /** The same, but with a cut the test links are those that first appear from that time on. */
    public Split splitByTime(Network whole, OptionalDouble cut, long seed) {
        Network network = drawnScope(whole);
        return split(network, HiddenLinks.latest(network, cut, testShare, validationShare), seed);
    }

    private Split splitAtRandom(Network whole, long seed) {
        Network network = drawnScope(whole);
        HiddenLinks hidden =
                HiddenLinks.atRandom(network.graph(), testShare, validationShare, Hashing.of(seed, "split"));
        return split(network, hidden, seed);
    }

    private Network drawnScope(Network whole) {
        if (this == FIXED) {
            throw new BadInputException(
                    Message.of("The protocol fixed needs a split that is already made; name it with {split}."));
        }
        return scope(whole);
    }

    private Split split(Network network, HiddenLinks hidden, long seed) {
        Graph graph = network.graph();
        long draw = Hashing.of(seed, "split");
        Pairs test = hidden.test();
        Pairs validation = hidden.validation();
        if (test.size() == 0) {
            throw new BadInputException("There are too few links (" + graph.linkCount() + ") to keep "
                    + Math.round(100 * testShare) + "% of them back for a test.");
        }
        int asked = test.size() + validation.size();
        Pairs nonLinks = switch (this) {
            case RANKING -> Pairs.NONE;
            case NEAR -> NearNonLinks.draw(network, asked, draw);
            default -> NonLinks.draw(graph, asked, draw);
        };
        int cut = Math.min(test.size(), nonLinks.size());
        Partition partition = Partition.of(Questions.shared(test, nonLinks.slice(0, cut)));
        if (validation.size() > 0) {
            partition = partition.withValidation(
                    Questions.shared(validation, nonLinks.slice(cut, nonLinks.size())), this != NCN && this != NEAR);
        }
        return partition.applyTo(network, this, seed);
    }

    /** The name that {@code --protocol} takes. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
