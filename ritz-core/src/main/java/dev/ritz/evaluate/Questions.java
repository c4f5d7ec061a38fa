package dev.ritz.evaluate;

import dev.ritz.graph.Pairs;
import dev.ritz.support.BadInputException;

/**
 * Hidden links, and the non-links that they should score above. Without non-links, the links are to be found among all
 * other nodes.
 *
 * @param perLink whether each link has its own non-links, equally many and in the order of the links
 */
public record Questions(Pairs links, Pairs nonLinks, boolean perLink) {
    public Questions {
        if (links.size() == 0) {
            throw new BadInputException("A split's validation and test sets each need at least one link.");
        }
        if (perLink && (nonLinks.size() == 0 || nonLinks.size() % links.size() != 0)) {
            throw new BadInputException(
                    nonLinks.size() + " non-links cannot be shared out evenly among " + links.size() + " links.");
        }
    }

    public static Questions shared(Pairs links, Pairs nonLinks) {
        return new Questions(links, nonLinks, false);
    }

    public static Questions perLink(Pairs links, Pairs nonLinks) {
        return new Questions(links, nonLinks, true);
    }

    public static Questions ranked(Pairs links) {
        return new Questions(links, Pairs.NONE, false);
    }

    /** Whether a ranking is asked for, rather than scores of pairs. */
    public boolean ranked() {
        return nonLinks.size() == 0;
    }

    /** The links, then the non-links. */
    Pairs all() {
        return links.concat(nonLinks);
    }
}
