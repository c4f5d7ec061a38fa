package dev.ritz.evidence.typed;

import java.util.ArrayList;
import java.util.List;

/** The bodies of some rules as a tree, so that the steps which they share are taken once. */
final class RuleTrie {
    final List<RuleTrie> children = new ArrayList<>();

    /** The step that leads here. */
    int relation = -1;

    /** The index of the rule whose body ends here, or -1. */
    int rule = -1;

    void add(List<Integer> body, int index) {
        if (body.isEmpty()) {
            rule = index;
            return;
        }
        RuleTrie next = children.stream()
                .filter(child -> child.relation == body.get(0))
                .findFirst()
                .orElse(null);
        if (next == null) {
            next = new RuleTrie();
            next.relation = body.get(0);
            children.add(next);
        }
        next.add(body.subList(1, body.size()), index);
    }
}
