package dev.ritz.store.archive;

import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Table;
import dev.ritz.storage.IntArray;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** The SHA-256 of a graph's names and links, laid out as format 1 saved them, so that a graph has one digest in every format. */
public final class GraphDigest {
    private GraphDigest() {}

    public static String of(Network network) {
        List<String> names = network.names().all();
        int sources = network.graph().nodes().sourceCount();
        Pairs links = network.graph().links();
        LinkValues values = network.graph().values();
        try (DigestOutputStream out =
                new DigestOutputStream(OutputStream.nullOutputStream(), MessageDigest.getInstance("SHA-256"))) {
            out.write(Json.MAPPER.writeValueAsBytes(
                    List.of(names.subList(0, sources), names.subList(sources, names.size()))));
            Safetensors.write(
                    Table.EMPTY
                            .with("sources", IntArray.of(links.size(), links::source))
                            .with("targets", IntArray.of(links.size(), links::target))
                            .with("weights", values.weights())
                            .with("firstTimes", values.firstTimes())
                            .with("lastTimes", values.lastTimes()),
                    out);
            return HexFormat.of().formatHex(out.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException | IOException e) {
            throw new IllegalStateException("Every JVM has SHA-256, and nothing is written", e);
        }
    }
}
