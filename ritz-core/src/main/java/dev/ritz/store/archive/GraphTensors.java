package dev.ritz.store.archive;

import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkHistory;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Network;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.store.archive.Numbers.Doubles;
import dev.ritz.store.archive.Numbers.Floats;
import dev.ritz.store.archive.Numbers.Ints;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** A graph's links as arrays. Every format has these five, so a graph has one digest in all. */
public final class GraphTensors {
    private GraphTensors() {}

    public static Safetensors of(Graph graph) {
        return of(graph.links(), graph.values());
    }

    public static Safetensors of(Pairs links, LinkValues values) {
        return of(links)
                .put("weights", new Floats(values.weights()))
                .put("firstTimes", new Doubles(values.firstTimes()))
                .put("lastTimes", new Doubles(values.lastTimes()));
    }

    public static Safetensors of(Pairs pairs) {
        return new Safetensors().put("sources", new Ints(pairs.sources())).put("targets", new Ints(pairs.targets()));
    }

    public static Graph graph(Safetensors saved, Nodes nodes, boolean directed, LinkHistory history) {
        return new Graph(nodes, directed, pairs(saved), values(saved, history));
    }

    public static LinkValues values(Safetensors saved, LinkHistory history) {
        return new LinkValues(
                saved.get("weights", Floats.class).values(),
                saved.get("firstTimes", Doubles.class).values(),
                saved.get("lastTimes", Doubles.class).values(),
                history);
    }

    public static Pairs pairs(Safetensors saved) {
        int[] sources = saved.get("sources", Ints.class).values();
        int[] targets = saved.get("targets", Ints.class).values();
        long[] packed = new long[sources.length];
        Arrays.setAll(packed, link -> Pairs.pack(sources[link], targets[link]));
        return Pairs.wrap(packed);
    }

    public static String digest(Network network) {
        try (DigestOutputStream out =
                new DigestOutputStream(OutputStream.nullOutputStream(), MessageDigest.getInstance("SHA-256"))) {
            out.write(Entries.JSON.writeValueAsBytes(
                    List.of(network.names().on(Side.SOURCE), network.names().on(Side.TARGET))));
            of(network.graph()).writeTo(out);
            return HexFormat.of().formatHex(out.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException | IOException e) {
            throw new IllegalStateException("Every JVM has SHA-256, and nothing is written", e);
        }
    }
}
