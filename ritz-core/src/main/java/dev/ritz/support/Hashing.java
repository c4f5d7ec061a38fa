package dev.ritz.support;

import java.util.SplittableRandom;

/**
 * Randomness as a function of its context. A draw made from a seed and node keys is the same in any row order, on any
 * thread, and whatever else is computed beside it.
 */
public final class Hashing {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private Hashing() {}

    /** A bijection that spreads each input bit over the result: one step of SplitMix64 (Steele et al., 2014). */
    public static long mix(long value) {
        long z = value + GOLDEN_GAMMA;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    /** A hash that depends on the order of its arguments. */
    public static long of(long first, long second) {
        return mix(mix(first) ^ second);
    }

    public static long of(long first, long second, long third) {
        return mix(of(first, second) ^ third);
    }

    /** Hashes a name, or derives from a seed an independent one for the named purpose. */
    public static long of(long seed, String text) {
        long hash = mix(seed);
        for (int i = 0; i < text.length(); i++) {
            hash = mix(hash ^ text.charAt(i));
        }
        return hash;
    }

    /** A stream of draws for the named purpose. */
    public static SplittableRandom random(long seed, String purpose) {
        return new SplittableRandom(of(seed, purpose));
    }

    /** The hash as a uniform number in [0, 1). */
    public static double uniform(long hash) {
        return (hash >>> 11) * 0x1p-53;
    }

    /** The hash as a standard normal number (Box and Muller, 1958). */
    public static double gaussian(long hash) {
        double radius = Math.sqrt(-2 * StrictMath.log(1 - uniform(hash)));
        return radius * StrictMath.cos(2 * Math.PI * uniform(mix(hash)));
    }
}
