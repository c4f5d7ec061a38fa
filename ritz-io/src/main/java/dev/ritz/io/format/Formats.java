package dev.ritz.io.format;

import dev.ritz.io.array.MatrixMarket;
import dev.ritz.io.array.SizeLine;
import dev.ritz.io.table.TableOptions;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Xml;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses the reader of a file by its content, and by its extension where the content is silent. */
public final class Formats {
    static final String COMMENTS = "(?:\\s++|[%#].*+)*+";
    private static final Pattern XML = Pattern.compile("\\s*<(?:\\?xml|!--|!DOCTYPE|graphml|gexf|html)");
    private static final Pattern PAJEK =
            Pattern.compile(COMMENTS + "\\*(?:vertices|network)\\b", Pattern.CASE_INSENSITIVE);
    private static final Pattern GML = Pattern.compile(
            COMMENTS + "(?:(?:creator|version|comment)\\s++(?:\"[^\"]*+\"|\\S++)\\s++)*+graph\\s*+\\[",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern TURTLE = Pattern.compile(COMMENTS
            + "(?:(?i:@?prefix\\s++[\\w.-]*+:|@base|base(?= <\\w++://[^>]*+>\\s*+\\R\\s*+(?:prefix|<)))\\s*+<"
            + "|<\\w++:[^<>\\s]*+>\\s++(?:a\\s++<|<[^<>\\s]*+>[ \\t]++\\S.*[ \\t];[ \\t]*+\\R))");

    private static final int MATRIX_SAMPLE = 1 << 16;

    private Formats() {}

    public static Draft read(Input input, TableOptions table, LinkOptions links) throws IOException {
        Input.Use<Input, Draft> reader = graphReader(input, table.encoding(), links);
        return reader == null ? LinkTables.read(input, table, links) : reader.apply(input);
    }

    public static boolean isTable(Input input, TableOptions table, LinkOptions links) throws IOException {
        return graphReader(input, table.encoding(), links) == null;
    }

    /** Null for a table. */
    private static Input.@Nullable Use<Input, Draft> graphReader(Input input, Charset encoding, LinkOptions links)
            throws IOException {
        String head = input.head();
        String extension = input.extension();
        // Whoever names the ends or the shape says that the file is a table, where it could be one.
        boolean tabular = (links.shape() != null && links.shape() != TableShape.TRIPLES)
                || (links.columns().source() != null && links.columns().target() != null);
        if (!tabular) {
            UnreadFormats.refuse(input);
        }
        if (MatrixMarket.recognises(input)) {
            return in -> MatrixGraph.read(new MatrixMarket(in), in.place(), links);
        }
        if (XML.matcher(head).lookingAt() || List.of("graphml", "gexf").contains(extension)) {
            return in -> readXml(Xml.of(in, encoding)).toDraft(links);
        }
        if (GML.matcher(head).lookingAt() || extension.equals("gml")) {
            return in -> Gml.read(in.lines(encoding)).toDraft(links);
        }
        if (PAJEK.matcher(head).lookingAt()) {
            return in -> {
                Draft draft = Pajek.read(in.lines(encoding)).toDraft(links);
                draft.countFromOne();
                return draft;
            };
        }
        if (Graph6.recognises(input)) {
            return in -> Graph6.draft(in, links);
        }
        if (extension.equals("sif")) {
            return in -> Sif.read(in.lines(encoding), head.contains("\t"), links);
        }
        if (NodeLinkJson.recognises(input, encoding)) {
            return in -> NodeLinkJson.read(in, encoding).toDraft(links);
        }
        // It is recognised here, since loading its reader loads the RDF library, which Spark's jar leaves out.
        if (!tabular && (extension.equals("ttl") || TURTLE.matcher(head).lookingAt())) {
            return in -> Turtle.read(in, links);
        }
        if (!tabular && NTriples.recognises(head)) {
            return in -> NTriples.read(in.lines(encoding), links);
        }
        byte[] start = input.peek(MATRIX_SAMPLE);
        int entryWidth = SizeLine.entryWidth(
                new String(start, StandardCharsets.ISO_8859_1), start.length < MATRIX_SAMPLE, extension.equals("mtx"));
        return tabular || entryWidth <= 0
                ? null
                : in -> MatrixGraph.read(MatrixMarket.withoutBanner(in, entryWidth == 2), in.place(), links);
    }

    private static GraphFile readXml(Xml xml) {
        GraphFile graph = switch (xml.name()) {
            case "graphml" -> GraphMl.read(xml);
            case "gexf" -> Gexf.read(xml);
            default ->
                throw xml.bad("its root element is " + Phrases.quote(xml.name())
                        + ", and of XML only GraphML and GEXF are read");
        };
        xml.finish();
        return graph;
    }
}
