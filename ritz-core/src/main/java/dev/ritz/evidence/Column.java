package dev.ritz.evidence;

import java.io.Serializable;

/** One number of the evidence about a pair. */
public record Column(String name, Kind kind) implements Serializable {
    /** How a model should read a column. */
    public enum Kind {
        PLAIN,
        /** It describes the source alone. */
        SOURCE_TRAIT,
        /** It rises with the chance of a link, so its standing among a source's candidates is evidence too. */
        AFFINITY,
        /** A term of the signed decoder's sum, to be weighed by a learned diagonal. */
        DECODER_TERM
    }

    /** Whether the number comes from the signed decoder. */
    public boolean ofDecoder() {
        return name.startsWith(SignedDecoder.NAME);
    }

    static Column plain(String name) {
        return new Column(name, Kind.PLAIN);
    }

    static Column affinity(String name) {
        return new Column(name, Kind.AFFINITY);
    }
}
