package dev.ritz.io.format;

import dev.ritz.io.text.Input;
import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.BadInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A cursor over the elements of an XML file. It never reads a DTD or resolves an entity. */
final class Xml {
    private static final Pattern ENCODING = Pattern.compile("\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)");

    private static final String NO_DOCTYPE =
            "it has a DOCTYPE, which is never read since it could pull in other files; delete that declaration";

    private final XMLStreamReader reader;
    private final Place file;
    private int depth;

    /** Starts on the root element. */
    Xml(Input input, Charset fallback) throws IOException {
        file = input.place();
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Without namespaces, a prefix that a sloppy writer never declared is no error.
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // Newer JDKs count each &amp; against these, and there are no other entities here.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        int doctype = input.head().indexOf("<!DOCTYPE");
        if (doctype >= 0) {
            // The JDK's parser prints to stderr when a file ends inside one.
            throw file.at(input.head().substring(0, doctype + 1).lines().count())
                    .bad(NO_DOCTYPE);
        }
        Matcher declared = ENCODING.matcher(input.head());
        if (declared.lookingAt() && !Charset.isSupported(declared.group(1))) {
            throw file.at(1).bad("the encoding " + Phrases.quote(declared.group(1)) + " is not known");
        }
        try {
            reader = factory.createXMLStreamReader(
                    input.markup(declared.lookingAt() ? Charset.forName(declared.group(1)) : fallback));
        } catch (XMLStreamException e) {
            throw refusal(e);
        }
        nextChild(0);
    }

    /** Moves to the next child of the open element at the given depth, past anything deeper. False at its end. */
    private boolean nextChild(int parent) {
        while (depth >= parent) {
            if (next() == XMLStreamConstants.START_ELEMENT && depth == parent + 1) {
                return true;
            }
        }
        return false;
    }

    /** Runs the action on each child of the current element. */
    void forEachChild(Runnable action) {
        int parent = depth;
        while (nextChild(parent)) {
            action.run();
        }
    }

    /** The current element's name, without a prefix. */
    String name() {
        String name = reader.getLocalName();
        return name.substring(name.indexOf(':') + 1);
    }

    /** An attribute of the current element, or an empty string. */
    String attribute(String name) {
        return Objects.requireNonNullElse(reader.getAttributeValue(null, name), "");
    }

    /** All the text in the current element, stripped. The cursor moves to its end. */
    String text() {
        StringBuilder text = new StringBuilder();
        for (int element = depth; depth >= element; ) {
            int event = next();
            if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(reader.getText());
            }
        }
        return text.toString().strip();
    }

    /** Reads on after the root, where a second document would otherwise go unnoticed. */
    void finish() {
        int event = next();
        while (event != XMLStreamConstants.END_DOCUMENT) {
            event = next();
        }
    }

    long line() {
        return reader.getLocation().getLineNumber();
    }

    Place file() {
        return file;
    }

    BadInputException bad(String clause) {
        return file.at(line()).bad(clause);
    }

    private int next() {
        int event;
        try {
            event = reader.next();
        } catch (XMLStreamException e) {
            throw refusal(e);
        }
        depth += event == XMLStreamConstants.START_ELEMENT ? 1 : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
        if (depth > Limits.NESTING) {
            throw bad("elements are nested deeper than the limit of " + Limits.NESTING);
        }
        if (event == XMLStreamConstants.DTD) {
            throw bad(NO_DOCTYPE);
        }
        return event;
    }

    private BadInputException refusal(XMLStreamException failure) {
        String message = String.valueOf(failure.getMessage())
                .replaceFirst("(?s).*Message: ", "")
                .replaceFirst("\\.\\s*$", "");
        return file.at(failure.getLocation() == null ? 0 : failure.getLocation().getLineNumber())
                .bad("the XML is cut short or malformed (" + message.replaceAll("\\p{Cc}", " ") + ")", failure);
    }
}
