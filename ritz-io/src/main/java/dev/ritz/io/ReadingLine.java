package dev.ritz.io;

import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkTypes;
import dev.ritz.graph.Merge;
import dev.ritz.graph.MergeCounts;
import dev.ritz.graph.ReadSettings;
import dev.ritz.graph.Triples;
import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.io.text.Phrases;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one line that says what was read from a graph's file. */
final class ReadingLine {
    private ReadingLine() {}

    static String of(Reading reading, Merge merge, List<String> remarks) {
        List<String> clauses = new ArrayList<>();
        Triples triples = reading.network().triples();
        clauses.add(size(reading.network().graph(), triples));
        clauses.add(columns(reading));
        if (!reading.unusedColumns().isEmpty()) {
            String unused = Phrases.list(reading.unusedColumns());
            clauses.add(
                    isHeaderless(reading)
                            ? "unused " + (reading.unusedColumns().size() > 1 ? "columns " : "column ")
                                    + unused.replace("'", "")
                            : "unused " + unused);
        }
        MergeCounts counts = reading.counts();
        if (counts.repeats() > 0) {
            clauses.add("merged " + Phrases.count(counts.repeats(), "repeat") + mergedWeight(reading, merge));
        }
        if (counts.loops() > 0) {
            clauses.add("dropped " + Phrases.count(counts.loops(), "loop") + " from a node to itself");
        }
        if (counts.light() > 0) {
            clauses.add("dropped " + Phrases.count(counts.light(), "link") + " below the least weight");
        }
        if (counts.dislikes() > 0) {
            String below = reading.network()
                    .readSettings()
                    .values()
                    .getOrDefault(ReadSettings.DISLIKE_BELOW, "0")
                    .replaceFirst("\\.0$", "");
            clauses.add(
                    "took " + Phrases.count(counts.dislikes(), "pair") + " of weight below " + below + " for dislikes");
        }
        if (counts.nonLinks() > 0) {
            clauses.add("took " + Phrases.count(counts.nonLinks(), "pair") + " with "
                    + (reading.usedColumns().containsKey("link")
                            ? "0 in " + Phrases.quote(reading.usedColumns().get("link"))
                            : "weight 0")
                    + " for no link");
        }
        if (counts.overruled() > 0) {
            clauses.add("kept " + Phrases.count(counts.overruled(), "link") + " that other rows call no link");
        }
        long mirrored = triples == null || !reading.network().graph().directed()
                ? 0
                : triples.types().mirrors().stream()
                        .filter(mirror -> mirror != LinkTypes.NONE)
                        .count();
        if (mirrored > 0) {
            clauses.add("took each link of " + Phrases.count(mirrored, "type")
                    + " and its reverse, which is always listed, for one link");
        }
        clauses.addAll(remarks);
        clauses.addAll(NearTwins.among(reading.network().names()));
        return String.join("; ", clauses);
    }

    private static String size(Graph graph, @Nullable Triples triples) {
        int links = triples == null ? graph.linkCount() : triples.size();
        String types =
                triples == null ? "" : " of " + Phrases.count(triples.types().count(), "type");
        int sources = graph.nodes().sourceCount();
        return graph.twoSided()
                ? Phrases.count(links, "link") + types + " between two sides, of "
                        + Phrases.count(sources, "source") + " and "
                        + Phrases.count(graph.nodeCount() - sources, "target")
                : Phrases.count(links, graph.directed() ? "directed link" : "undirected link") + types + " among "
                        + Phrases.count(graph.nodeCount(), "node")
                        + (graph.groups().isEmpty()
                                ? " on one side"
                                : ", from " + Phrases.count(graph.groups().count(), "group"));
    }

    private static boolean isHeaderless(Reading reading) {
        return reading.network().readSettings().values().containsKey(ColumnOptions.WIDTH);
    }

    private static String columns(Reading reading) {
        Map<String, String> used = new HashMap<>(reading.usedColumns());
        used.replaceAll((role, name) -> isHeaderless(reading) ? "column " + name : Phrases.quote(name));
        String ends =
                used.containsKey("source") ? "ends " + used.get("source") + " and " + used.get("target") + ", " : "";
        if (used.containsKey("member")) {
            ends = (used.containsKey("group") ? "group " + used.get("group") + ", member " : "members listed in ")
                    + used.get("member") + ", ";
        }
        String clock = used.containsKey("time of day") ? " with " + used.get("time of day") : "";
        boolean once =
                used.containsKey("time") && !reading.network().graph().values().timed();
        return ends
                + (used.containsKey("type") ? "type " + used.get("type") + ", " : "")
                + (used.containsKey("kind")
                        ? "kind " + Phrases.quote(reading.usedColumns().getOrDefault("kind", "")) + ", "
                        : "")
                + (used.containsKey("member") ? "" : value(used, "weight") + ", ")
                + (once ? "no time, since " + used.get("time") + " never changes" : value(used, "time") + clock);
    }

    private static String value(Map<String, String> used, String role) {
        return used.containsKey(role) ? role + " " + used.get(role) : "no " + role;
    }

    private static String mergedWeight(Reading reading, Merge merge) {
        if (reading.counts().repeats() == reading.counts().mirrored()) {
            return " of a link listed once each way";
        }
        return switch (merge) {
            case SUM ->
                reading.usedColumns().containsKey("weight")
                        ? " by adding their weights"
                        : " by counting them as the weight";
            case MEAN -> " by their mean weight";
            case LATEST -> " by their latest weight";
        };
    }
}
