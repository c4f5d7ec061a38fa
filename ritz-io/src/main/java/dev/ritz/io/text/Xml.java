package dev.ritz.io.text;

import dev.ritz.support.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.CloseShieldInputStream;

/** A cursor over the elements of an XML file. It never reads a DTD or resolves an entity. */
public final class Xml {
    private static final Pattern ENCODING = Pattern.compile("\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)");

    private static final String NO_DOCTYPE =
            "it has a DOCTYPE, which is never read since it could pull in other files; delete that declaration";

    private static final int PROLOG = 4096;

    private final XMLStreamReader reader;
    private final Place file;
    private int depth;

    /** Starts on the root element. */
    public static Xml of(Input input, Charset fallback) throws IOException {
        Matcher declared = ENCODING.matcher(input.head());
        if (declared.lookingAt() && !Charset.isSupported(declared.group(1))) {
            throw input.place().at(1).bad("the encoding " + Phrases.quote(declared.group(1)) + " is not known");
        }
        return new Xml(
                input.markup(declared.lookingAt() ? Charset.forName(declared.group(1)) : fallback), input.place());
    }

    /** The same for a part of an Office file, which is UTF-8 or UTF-16 (ECMA-376, part 2). The stream stays open. */
    public static Xml ofPart(InputStream bytes, Place part) throws IOException {
        InputStream open = CloseShieldInputStream.wrap(bytes);
        return new Xml(
                new BufferedReader(new CheckedText(open, StandardCharsets.UTF_8, part, /* markup= */ true)), part);
    }

    private Xml(BufferedReader text, Place file) throws IOException {
        this.file = file;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Without namespaces, a prefix that a sloppy writer never declared is no error.
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // Newer JDKs count each &amp; against these, and there are no other entities here.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        String prolog = new Lines(text, file).peek(PROLOG);
        int doctype = prolog.indexOf("<!DOCTYPE");
        if (doctype >= 0) {
            // The JDK's parser prints to stderr when a file ends inside one.
            throw file.at(prolog.substring(0, doctype + 1).lines().count()).bad(NO_DOCTYPE);
        }
        try {
            reader = factory.createXMLStreamReader(text);
        } catch (XMLStreamException e) {
            throw refusal(e);
        }
        nextChild(0);
    }

    /** Moves to the next child of the open element at the given depth, past anything deeper. False at its end. */
    public boolean nextChild(int parent) {
        while (depth >= parent) {
            if (next() == XMLStreamConstants.START_ELEMENT && depth == parent + 1) {
                return true;
            }
        }
        return false;
    }

    /** How many elements are open: 1 on the root. */
    public int depth() {
        return depth;
    }

    /** Runs the action on each child of the current element. */
    public void forEachChild(Runnable action) {
        int parent = depth;
        while (nextChild(parent)) {
            action.run();
        }
    }

    /** The current element's name, without a prefix. */
    public String name() {
        String name = reader.getLocalName();
        return name.substring(name.indexOf(':') + 1);
    }

    /** An attribute of the current element, or an empty string. */
    public String attribute(String name) {
        return Objects.requireNonNullElse(reader.getAttributeValue(null, name), "");
    }

    /** All the text in the current element, stripped. The cursor moves to its end. */
    public String text() {
        return exactText().strip();
    }

    /** The same, with the spaces around it. */
    public String exactText() {
        StringBuilder text = new StringBuilder();
        for (int element = depth; depth >= element; ) {
            int event = next();
            if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(reader.getText());
            }
        }
        return text.toString();
    }

    /** Reads on after the root, where a second document would otherwise go unnoticed. */
    public void finish() {
        int event = next();
        while (event != XMLStreamConstants.END_DOCUMENT) {
            event = next();
        }
    }

    public long line() {
        return reader.getLocation().getLineNumber();
    }

    public Place file() {
        return file;
    }

    public BadInputException bad(String clause) {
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
