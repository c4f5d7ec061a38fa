package dev.ritz.testing;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import java.util.Arrays;

/** Small networks with names. */
public final class Named {
    private Named() {}

    /** An undirected network from text such as {@code "a-b b-c"}. */
    public static Network links(String links) {
        return links(NetworkBuilder.undirected(), links);
    }

    public static Network links(NetworkBuilder builder, String links) {
        Arrays.stream(links.split(" ", -1))
                .map(link -> link.split("-", -1))
                .forEach(ends -> builder.addLink(ends[0], ends[1]));
        return builder.build();
    }

    /** The links of an undirected graph, with node i named "n" and i. */
    public static Network of(Graph graph) {
        NetworkBuilder builder = NetworkBuilder.undirected();
        for (int link = 0; link < graph.linkCount(); link++) {
            builder.addLink(
                    "n" + graph.links().source(link), "n" + graph.links().target(link));
        }
        return builder.build();
    }
}
