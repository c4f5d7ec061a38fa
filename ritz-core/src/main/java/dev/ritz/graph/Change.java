package dev.ritz.graph;

import dev.ritz.support.BadInputException;
import java.util.Collection;
import java.util.List;

/**
 * One change to a network, by the names of its nodes: {@code Change.addLink("ann", "Alien").weighing(4.5)}. A node that an
 * added link or group names is added with it.
 *
 * @param names the two ends of a link, the members of a group, or one node
 * @param side with two sides, that of the one node
 * @param type empty in a network without types
 * @param weight NaN for the network's median, or for one more where weights count repeats
 * @param time NaN for the latest that the network has
 */
public record Change(Action action, List<String> names, Side side, String type, double weight, double time) {
    public enum Action {
        ADD_LINK,
        ADD_NON_LINK,
        REMOVE_LINK,
        ADD_GROUP,
        ADD_NODE,
        REMOVE_NODE
    }

    public Change {
        names = names.stream().map(NodeNames::normalise).toList();
        if (names.stream().anyMatch(String::isBlank)) {
            throw new BadInputException("A node's name is empty.");
        }
        if (Float.isInfinite((float) weight) || Double.isInfinite(time)) {
            throw new BadInputException("The weight or the time of " + String.join("-", names) + " is too large.");
        }
    }

    private static Change of(Action action, Side side, List<String> names) {
        return new Change(action, names, side, "", Double.NaN, Double.NaN);
    }

    /** A link that the network has already is repeated, and merged as the rows of a file are. */
    public static Change addLink(String source, String target) {
        return of(Action.ADD_LINK, Side.SOURCE, List.of(source, target));
    }

    /** A pair that is known not to be a link, unless it is one. */
    public static Change addNonLink(String source, String target) {
        return of(Action.ADD_NON_LINK, Side.SOURCE, List.of(source, target));
    }

    /** Forgets all that is known of the pair, be it a link, a dislike or a known non-link. */
    public static Change removeLink(String source, String target) {
        return of(Action.REMOVE_LINK, Side.SOURCE, List.of(source, target));
    }

    public static Change addGroup(Collection<String> members) {
        return of(Action.ADD_GROUP, Side.SOURCE, List.copyOf(members));
    }

    public static Change addNode(Side side, String name) {
        return of(Action.ADD_NODE, side, List.of(name));
    }

    /** With all its links. */
    public static Change removeNode(Side side, String name) {
        return of(Action.REMOVE_NODE, side, List.of(name));
    }

    public Change ofType(String name) {
        return new Change(action, names, side, name, weight, time);
    }

    public Change weighing(double value) {
        return new Change(action, names, side, type, value, time);
    }

    /** In the unit of the network's times, which for dates is seconds since 1970. */
    public Change at(double moment) {
        return new Change(action, names, side, type, weight, moment);
    }

    public boolean isAboutPair() {
        return action == Action.ADD_LINK || action == Action.ADD_NON_LINK || action == Action.REMOVE_LINK;
    }

    /** The side of one of the names, if the network has two. */
    public Side sideOf(int name) {
        return isAboutPair() && name == 1 ? Side.TARGET : side;
    }
}
