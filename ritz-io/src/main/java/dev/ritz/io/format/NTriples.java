package dev.ritz.io.format;

import dev.ritz.io.text.Lines;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** RDF's N-Triples and N-Quads (W3C, 2014). */
final class NTriples {
    private static final String IRI = "<[^<>]*+>";
    private static final String NODE = IRI + "|_:[^\\s<\".#]++(?:\\.++[^\\s<\".#]++)*+";
    private static final String LITERAL = "\"(?:[^\"\\\\]++|\\\\.)*+\"(?:\\^\\^" + IRI + "|@[\\w-]++)?";
    private static final String OPENING = "(" + NODE + ")[ \\t]*+" + "(" + IRI + ")[ \\t]*+";
    private static final String ENDING = "[ \\t]*+(?:" + NODE + ")?[ \\t]*+\\.";
    private static final Pattern STATEMENT =
            Pattern.compile(OPENING + "(?:(" + NODE + ")|" + LITERAL + ")" + ENDING + "\\s*+(?:#.*)?", Pattern.DOTALL);
    private static final Pattern START =
            Pattern.compile(Formats.COMMENTS + OPENING + "(?:\"|(?:" + NODE + ")" + ENDING + ")");
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|U00((?:0\\p{XDigit}|10)\\p{XDigit}{4}))");

    private NTriples() {}

    static boolean recognises(String head) {
        return START.matcher(head).lookingAt();
    }

    static Draft read(Lines lines, LinkOptions options) {
        Statements statements = new Statements("N-Triples", lines.place(), options);
        for (String line = lines.nextContent(); line != null; line = lines.nextContent()) {
            Matcher statement = STATEMENT.matcher(line);
            if (!statement.matches()) {
                throw lines.bad("a line of N-Triples has a subject, a predicate, an object and a full stop;"
                        + " if this is Turtle, name the file .ttl");
            }
            String subject = name(statement.group(1), lines);
            if (statement.group(3) == null) {
                statements.addLiteral(subject);
            } else {
                statements.add(subject, name(statement.group(2), lines), name(statement.group(3), lines));
            }
        }
        return statements.finish();
    }

    /** An IRI without its brackets, or a blank node's label. */
    private static String name(String term, Lines lines) {
        String name = ESCAPE.matcher(term.startsWith("<") ? term.substring(1, term.length() - 1) : term)
                .replaceAll(code -> Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(code.group(code.group(1) == null ? 2 : 1), 16))));
        if (name.isBlank()) {
            throw lines.bad("an IRI is empty");
        }
        return name;
    }
}
