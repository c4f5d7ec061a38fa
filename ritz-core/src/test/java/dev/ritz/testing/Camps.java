package dev.ritz.testing;

import dev.ritz.graph.NetworkBuilder;
import java.util.Random;

/** Seeded graphs of two camps, the even nodes and the odd, whose members link within their own. */
public final class Camps {
    public static final int NODES = 80;

    private Camps() {}

    /** A tenth of the pairs across the camps are dislikes, and a third of those within are links. No two of the nodes 0 to 9 have met. */
    public static NetworkBuilder signed(NetworkBuilder builder) {
        Random random = new Random(1);
        for (int u = 0; u < NODES; u++) {
            for (int v = Math.max(10, u + 1); v < NODES; v++) {
                boolean friends = (u + v) % 2 == 0;
                if (random.nextDouble() < (friends ? 0.3 : 0.1)) {
                    builder.addLink("n" + u, "n" + v, friends ? 1 : -1);
                }
            }
        }
        return builder;
    }
}
