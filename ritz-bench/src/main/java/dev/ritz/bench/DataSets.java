package dev.ritz.bench;

import dev.ritz.graph.Network;
import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The graphs in a benchmark's data folder. */
public final class DataSets {
    private DataSets() {}

    /**
     * Reads the folder of that name: its {@code edges.csv} or {@code edges.csv.gz}, with {@code features.mtx.gz} or {@code nodes.csv} if there
     * is one, or else a Planetoid or OGB data set as published.
     */
    public static Network read(Path data, String name) {
        return read(data, name, ReadOptions.defaults());
    }

    static Network read(Path data, String name, ReadOptions options) {
        Path folder = data.resolve(name);
        Path nodes = Stream.of("features.mtx.gz", "nodes.csv")
                .map(folder::resolve)
                .filter(Files::exists)
                .findFirst()
                .orElse(null);
        Path graph = Stream.of("edges.csv", "edges.csv.gz")
                .map(folder::resolve)
                .filter(Files::exists)
                .findFirst()
                .orElse(folder);
        return Networks.read(graph, options.withNodes(nodes));
    }
}
