package dev.ritz.io.format;

import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;

/** RDF's statements as links. Each runs from its subject to its object, with its predicate as type, unless that is a literal. */
final class Statements {
    private final Draft draft;
    private final boolean typed;
    private long literals;

    Statements(String format, Place place, LinkOptions options) {
        draft = new Draft(format, place.at(0), Draft.Declared.DIRECTED, options);
        draft.use("source", "subject");
        draft.use("target", "object");
        typed = draft.usesTypes("predicate");
    }

    void add(String subject, String predicate, String object) {
        draft.addLink(subject, typed ? predicate : "", object, Double.NaN, Double.NaN, false);
    }

    void addLiteral(String subject) {
        draft.links().addNode(subject);
        literals++;
    }

    Draft finish() {
        if (literals > 0) {
            draft.remark("left out " + Phrases.count(literals, "literal"));
        }
        return draft;
    }
}
