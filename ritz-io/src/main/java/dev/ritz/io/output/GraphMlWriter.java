package dev.ritz.io.output;

import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkTypes;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Network;
import dev.ritz.graph.TinyWeights;
import dev.ritz.graph.Triples;
import dev.ritz.suggest.Calibration;
import dev.ritz.suggest.Proposal;
import dev.ritz.support.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A network as GraphML for Gephi or Cytoscape: its own links, and the suggested ones marked {@code suggested}. */
public final class GraphMlWriter {
    /** XML 1.0 has no way to write these, or a parser turns them into spaces. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\x00-\\x1F\\uFFFE\\uFFFF]");

    private final Network network;
    private final Graph graph;
    private final XMLStreamWriter xml;

    private GraphMlWriter(Network network, XMLStreamWriter xml) {
        this.network = network;
        this.xml = xml;
        graph = network.graph();
    }

    /** A pair that is suggested from both of its ends is written once. */
    public static void write(Network network, Stream<Proposal> proposals, OutputStream out) throws IOException {
        try {
            new GraphMlWriter(network, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8"))
                    .document(proposals.iterator());
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private void document(Iterator<Proposal> proposals) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open("graphml");
        xml.writeDefaultNamespace("http://graphml.graphdrawing.org/xmlns");
        keys();
        open("graph");
        xml.writeAttribute("edgedefault", graph.directed() ? "directed" : "undirected");
        for (int node = 0; node < graph.nodeCount(); node++) {
            node(node);
        }
        Triples triples = network.triples();
        if (triples == null) {
            for (int link = 0; link < graph.linkCount(); link++) {
                link(graph.links().source(link), "", graph.links().target(link), graph.values(), link);
            }
        } else {
            typedLinks(triples);
        }
        Set<Map.Entry<Long, String>> written = new HashSet<>();
        while (proposals.hasNext()) {
            Proposal next = proposals.next();
            if (written.add(Map.entry(graph.canonical(next.source(), next.target()), next.type()))) {
                suggestion(next);
            }
        }
        xml.writeCharacters("\n");
        xml.writeEndDocument();
        xml.writeCharacters("\n");
        xml.flush();
    }

    private void typedLinks(Triples triples) throws XMLStreamException {
        for (int link = 0; link < triples.size(); link++) {
            int head = triples.head(link);
            int tail = triples.tail(link);
            int mirror = triples.types().mirrors().get(triples.type(link));
            link(head, network.typeName(triples.type(link)), tail, triples.values(), link);
            if (graph.directed() && mirror != LinkTypes.NONE && (head != tail || mirror != triples.type(link))) {
                link(tail, network.typeName(mirror), head, triples.values(), link);
            }
        }
    }

    private void keys() throws XMLStreamException {
        key("node", "label", "string", true);
        key("node", "side", "string", graph.twoSided());
        key("node", "kind", "string", network.triples() != null);
        key("edge", "type", "string", network.triples() != null);
        key("edge", "weight", "double", graph.values().weighted());
        key("edge", "time", "double", graph.values().timed());
        key("edge", "suggested", "boolean", true);
        key("edge", "rank", "int", true);
        key("edge", "confidence", "double", true);
        key("edge", "why", "string", true);
    }

    private void key(String owner, String name, String type, boolean used) throws XMLStreamException {
        if (used) {
            open("key");
            xml.writeAttribute("id", name);
            xml.writeAttribute("for", owner);
            xml.writeAttribute("attr.name", name);
            xml.writeAttribute("attr.type", type);
            xml.writeEndElement();
        }
    }

    private void node(int node) throws XMLStreamException {
        String name = network.names().name(node);
        if (UNWRITABLE.matcher(name).find()) {
            throw new BadInputException(
                    "GraphML cannot hold the control character in the name '" + name + "'; write CSV or JSON.");
        }
        open("node");
        xml.writeAttribute("id", id(node));
        String label = network.label(node);
        data("label", label.isEmpty() ? name : label);
        if (graph.twoSided()) {
            data("side", side(node));
        }
        Triples triples = network.triples();
        if (triples != null && triples.kinds().of(node) >= 0) {
            data("kind", triples.kinds().nameOf(node));
        }
        xml.writeEndElement();
    }

    private String side(int node) {
        return graph.nodes().side(node).word();
    }

    /** Two sides may use the same name. */
    private String id(int node) {
        return (graph.twoSided() ? side(node) + ":" : "") + network.names().name(node);
    }

    private void link(int source, String type, int target, LinkValues values, int link) throws XMLStreamException {
        openEdge(source, type, target, /* suggested= */ false);
        if (values.weighted()) {
            data("weight", TinyWeights.toDouble(values.weight(link)));
        }
        if (values.timed()) {
            data("time", values.firstTime(link));
        }
        xml.writeEndElement();
    }

    private void suggestion(Proposal proposal) throws XMLStreamException {
        openEdge(proposal.source(), proposal.type(), proposal.target(), /* suggested= */ true);
        data("rank", proposal.rank());
        if (!Double.isNaN(proposal.confidence())) {
            data("confidence", Rows.text(Rows.rounded(proposal.confidence(), Calibration.DECIMALS)));
        }
        data("why", proposal.why());
        xml.writeEndElement();
    }

    private void openEdge(int source, String type, int target, boolean suggested) throws XMLStreamException {
        open("edge");
        xml.writeAttribute("source", id(source));
        xml.writeAttribute("target", id(target));
        if (!type.isEmpty()) {
            data("type", type);
        }
        data("suggested", suggested);
    }

    private void open(String element) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
    }

    private void data(String key, Object value) throws XMLStreamException {
        xml.writeStartElement("data");
        xml.writeAttribute("key", key);
        xml.writeCharacters(UNWRITABLE.matcher(value.toString()).replaceAll(" "));
        xml.writeEndElement();
    }
}
