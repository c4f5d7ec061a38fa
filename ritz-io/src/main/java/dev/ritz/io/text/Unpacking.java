package dev.ritz.io.text;

import java.io.InputStream;
import java.util.function.LongSupplier;
import org.apache.commons.io.input.ProxyInputStream;

/** Unpacked bytes, which stop with an error once they are out of all proportion to the packed ones. */
public final class Unpacking extends ProxyInputStream {
    private final LongSupplier packedBytes;
    private final Place place;
    private long count;

    Unpacking(InputStream unpacked, LongSupplier packedBytes, Place place) {
        super(unpacked);
        this.packedBytes = packedBytes;
        this.place = place;
    }

    public static void requireProportion(long unpacked, long packed, Place place) {
        if (unpacked > Limits.UNPACKED_FREELY && unpacked / Limits.UNPACKED_RATIO > packed) {
            throw place.bad("it unpacks to more than " + Limits.UNPACKED_RATIO
                    + " times its size, which is the limit; if you trust it, give its content uncompressed");
        }
    }

    @Override
    protected void afterRead(int read) {
        count += Math.max(0, read);
        requireProportion(count, packedBytes.getAsLong(), place);
    }
}
