package dev.ritz;

import java.util.Objects;

/** Where a program starts. */
public final class Ritz {
    private Ritz() {}

    /** The release of this library. */
    public static String version() {
        return Objects.requireNonNullElse(Ritz.class.getPackage().getImplementationVersion(), "unreleased");
    }
}
