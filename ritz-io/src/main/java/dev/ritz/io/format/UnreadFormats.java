package dev.ritz.io.format;

import dev.ritz.io.text.Input;
import dev.ritz.support.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Formats of graphs that are not read. Each is known by its content, since most would pass for a table of links. */
final class UnreadFormats {
    private static final String EXPORT = "export the graph as an edge list, GraphML, GEXF or GML";
    private static final String CONVERT = "convert it to Turtle or N-Triples";
    private static final String C_COMMENTS = "(?:\\s++|(?:#|//).*+|/\\*(?s:.*?)\\*/)*+";

    private record Format(String name, Pattern start, String remedy) {
        Format(String name, String start, String remedy) {
            this(name, Pattern.compile(start), remedy);
        }
    }

    private static final List<Format> FORMATS = List.of(
            new Format("sparse6", ">>sparse6<<|:[?-~]++(?:\\R|\\z)", "convert it to graph6, or " + EXPORT),
            new Format("digraph6", ">>digraph6<<|&[?-~]++(?:\\R|\\z)", EXPORT),
            new Format(
                    "UCINET's DL",
                    "(?i)\\s*+dl[\\s,]++(?:n[rcm]?(?:\\s*+=\\s*+|\\s++)\\d++[\\s,]++[a-z]|format\\s*+=)",
                    EXPORT),
            new Format("NetDraw's VNA", "(?i)\\s*+\\*(?:node|tie) (?:data|properties)", EXPORT),
            new Format(
                    "DOT",
                    "(?i)" + C_COMMENTS + "(?:strict\\s++)?(?:di)?graph\\b[^\\n,{]*+\\s*+\\{(?!'|}\\R.)",
                    EXPORT),
            new Format("GDF", "(?i)\\s*+(?:node|edge)def>", EXPORT),
            new Format("Tulip's TLP", "\\s*+\\(tlp\\s", EXPORT),
            new Format("LEDA", Formats.COMMENTS + "LEDA\\.GRAPH", EXPORT),
            new Format(
                    "DIMACS",
                    "(?:\\s++|c(?:[ \\t].*+)?\\R)*+p[ \\t]++(?:edges?|col|sp|max|min|asn|tw)[ \\t]++\\d++[ \\t]++\\d",
                    EXPORT),
            new Format("TGF", "1(?: .*+)?\\R2(?: .*+)?\\R(?:\\d++(?: .*+)?\\R)*+# *+\\R\\d++ \\d", EXPORT),
            new Format("MATLAB's MAT", "MATLAB \\d\\.\\d MAT-file", "write the matrix as MatrixMarket"),
            new Format("RDF/XML", "(?:\\s++|<\\?[^>]*+>|<!--(?s:.*?)-->)*+<(?:!DOCTYPE\\s++)?rdf:RDF", CONVERT));

    private static final Pattern LGL_NODE = Pattern.compile("# [^\\s,;|]++");
    private static final Pattern LGL_NEIGHBOUR = Pattern.compile("[^\\s,;|#]++(?:[ \\t]++[-+.\\deE]++)?");

    private UnreadFormats() {}

    static void refuse(Input input) {
        String head = input.head();
        Optional<Format> found = FORMATS.stream()
                .filter(format -> format.start.matcher(head).lookingAt())
                .findFirst();
        if (found.isPresent()) {
            throw input.place()
                    .bad("this is " + found.get().name + ", a format that is not read; " + found.get().remedy);
        }
        if (isLgl(head, input.extension().equals("lgl"))) {
            throw input.place()
                    .bad(Message.of(
                            "this is LGL, a format that is not read; %s, or if its lines with # are comments give"
                                    + " {source-column} 1 {target-column} 2",
                            EXPORT));
        }
    }

    /** A line "# node" above each node's neighbours, which may have weights. An edge list with comments can look alike. */
    private static boolean isLgl(String head, boolean named) {
        // The last line may be cut.
        List<String> lines = head.substring(0, head.lastIndexOf('\n') + 1)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        List<String> neighbours =
                lines.stream().filter(LGL_NODE.asMatchPredicate().negate()).toList();
        if (neighbours.isEmpty()
                || !lines.get(0).startsWith("#")
                || !neighbours.stream().allMatch(LGL_NEIGHBOUR.asMatchPredicate())) {
            return false;
        }
        Set<String> heads = lines.stream()
                .filter(LGL_NODE.asMatchPredicate())
                .map(line -> line.substring(2))
                .collect(Collectors.toSet());
        boolean blocks = lines.stream().dropWhile(line -> line.startsWith("#")).anyMatch(line -> line.startsWith("#"));
        return named
                || (blocks
                        && neighbours.stream()
                                .anyMatch(line ->
                                        !line.matches("\\d+\\s+\\d+") || heads.contains(line.split("\\s", 2)[0])));
    }
}
