package dev.ritz.io.format;

import dev.ritz.io.text.Input;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.rio.RDFParseException;
import org.eclipse.rdf4j.rio.helpers.AbstractRDFHandler;
import org.eclipse.rdf4j.rio.turtle.TurtleParser;

/** RDF's Turtle (W3C, 2014). Names are whole IRIs, as in N-Triples. */
final class Turtle {
    /** Relative IRIs are resolved against this, which is then taken off again. */
    private static final String BASE = "file:///";

    private static final int DEEPEST = 100;

    private Turtle() {}

    static Draft read(Input input, LinkOptions options) throws IOException {
        Statements statements = new Statements("Turtle", input.place(), options);
        // The parser's own names of blank nodes differ from run to run.
        Map<Value, String> blanks = new HashMap<>();
        Function<Value, String> name = term -> term.isBNode()
                ? blanks.computeIfAbsent(term, blank -> "_:b" + blanks.size())
                : term.stringValue()
                        .substring(
                                term.stringValue().startsWith(BASE)
                                                && term.stringValue().length() > BASE.length()
                                        ? BASE.length()
                                        : 0);
        TurtleParser parser = new ShallowParser();
        parser.setRDFHandler(new AbstractRDFHandler() {
            @Override
            public void handleStatement(Statement statement) {
                String subject = name.apply(statement.getSubject());
                if (statement.getObject().isLiteral()) {
                    statements.addLiteral(subject);
                } else {
                    statements.add(subject, name.apply(statement.getPredicate()), name.apply(statement.getObject()));
                }
            }
        });
        try {
            parser.parse(input.text(StandardCharsets.UTF_8), BASE);
        } catch (RDFParseException e) {
            throw input.place()
                    .at(Math.max(0, e.getLineNumber()))
                    .bad(
                            "this is not valid Turtle ("
                                    + String.valueOf(e.getMessage()).replaceFirst(" \\[line .*", "") + ")",
                            e);
        }
        return statements.finish();
    }

    /** The library recurses without a limit. */
    private static final class ShallowParser extends TurtleParser {
        private int depth;

        @Override
        protected void parseObject() throws IOException {
            descend();
            super.parseObject();
            depth--;
        }

        @Override
        protected Value parseValue() throws IOException {
            descend();
            Value value = super.parseValue();
            depth--;
            return value;
        }

        private void descend() {
            if (++depth > DEEPEST + 2) {
                reportFatalError("it is nested more than " + DEEPEST + " levels deep");
            }
        }
    }
}
