package dev.ritz.testing;

import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;

/** A seeded log of events, in which each user goes round three pages of their own in turn. */
public final class Visits {
    public static final int USERS = 30;
    public static final int DAY = 86_400;

    /** 2020-01-01. */
    public static final double START = 1_577_836_800;

    private Visits() {}

    /** The page that a user visits on a day. */
    public static String page(int user, int day) {
        return "p" + (user * 7 + day % 3 * 11) % 40;
    }

    public static Network over(int days) {
        NetworkBuilder builder = NetworkBuilder.twoSided();
        for (int day = 0; day < days; day++) {
            for (int user = 0; user < USERS; user++) {
                builder.addLink("u" + user, page(user, day), Double.NaN, START + (double) day * DAY + user);
            }
        }
        return builder.build();
    }
}
