package dev.ritz.suggest;

import dev.ritz.support.BadInputException;
import java.util.List;

/** A name that is neither a node's nor the label of exactly one. */
public final class UnknownNodeException extends BadInputException {
    private static final long serialVersionUID = 1;

    private final List<String> nearest;

    UnknownNodeException(String sentence, List<String> nearest) {
        super(sentence);
        this.nearest = List.copyOf(nearest);
    }

    /** The known names that it is most like. */
    public List<String> nearest() {
        return nearest;
    }
}
