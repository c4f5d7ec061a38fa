package dev.ritz.io.text;

import dev.ritz.support.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Text that refuses, with the line, what is binary, wrongly encoded, cut short or endless. */
final class CheckedText extends Reader {
    /** A non-character stands in for undecodable bytes, since a decoder's own error does not say where they are. */
    private static final char UNDECODABLE = '\uffff';

    private final Reader decoded;
    private final Charset charset;
    private final Place place;
    private final boolean markup;
    private long line = 1;
    private int length;
    private char previous;

    /**
     * Decodes in the encoding that a byte-order mark names, or else the given one. In markup, which may be all one line,
     * the limit on length runs from one tag to the next.
     */
    CheckedText(InputStream bytes, Charset encoding, Place place, boolean markup) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : encoding;
        decoded = new InputStreamReader(
                marked,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODABLE)));
        this.place = place;
        this.markup = markup;
    }

    @Override
    public int read(char[] buffer, int offset, int most) {
        int count;
        try {
            count = decoded.read(buffer, offset, most);
        } catch (IOException e) {
            throw place.at(line).bad(Input.cause(e), e);
        }
        for (int i = offset; i < offset + count; i++) {
            check(buffer[i]);
            previous = buffer[i];
        }
        return count;
    }

    private void check(char next) {
        if (next == '\r' || next == '\n') {
            line += next == '\n' && previous == '\r' ? 0 : 1;
            length = markup ? length + 1 : 0;
        } else if (markup && next == '<') {
            length = 0;
        } else if (next == 0) {
            throw place.at(line)
                    .bad(Message.of("it holds a zero byte, so the file is binary or needs {encoding} UTF-16LE"));
        } else if (next == UNDECODABLE) {
            throw place.at(line)
                    .bad(Message.of(
                            "this is not %s text; save it as UTF-8, or name the encoding of an edge file, as in"
                                    + " {encoding} windows-1252",
                            charset.name()));
        } else if (++length > Limits.LINE_LENGTH) {
            throw place.at(line)
                    .bad((markup ? "a tag or text" : "the line") + " is longer than the limit of "
                            + Phrases.count(Limits.LINE_LENGTH, "character"));
        }
    }

    @Override
    public void close() throws IOException {
        decoded.close();
    }
}
