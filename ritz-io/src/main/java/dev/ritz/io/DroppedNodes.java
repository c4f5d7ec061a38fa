package dev.ritz.io;

import dev.ritz.graph.Network;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.ReadSettings;
import dev.ritz.graph.Renumbering;
import dev.ritz.graph.Side;
import dev.ritz.io.format.Draft;
import dev.ritz.io.table.Headers;
import dev.ritz.io.text.Phrases;
import dev.ritz.suggest.Directory;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Leaves the listed nodes out of a network, and out of the later files that are read like it. */
final class DroppedNodes {

    private DroppedNodes() {}

    static Network from(Network network, Draft draft, ReadOptions options) {
        Set<String> keys = new TreeSet<>(new ReadSettings(options.remembered(), false).droppedKeys());
        Nodes nodes = network.graph().nodes();
        Path file = options.droppedNodes();
        if (file != null) {
            listed(file, network, draft, options.progress())
                    .forEach(node -> keys.add(Long.toHexString(nodes.key(node))));
        }
        if (keys.isEmpty()) {
            return network;
        }
        Network rest = Renumbering.without(network, node -> keys.contains(Long.toHexString(nodes.key(node))));
        if (rest.graph().linkCount() == 0) {
            throw draft.place().bad(Message.of("no links are left without the nodes of {drop-nodes}"));
        }
        draft.remark("left out " + Phrases.count(nodes.count() - rest.graph().nodeCount(), "listed node"));
        Map<String, String> settings = new HashMap<>(network.readSettings().values());
        settings.put(ReadSettings.DROPPED_KEYS, String.join(" ", keys));
        return rest.withReadSettings(
                new ReadSettings(settings, network.readSettings().weightsAreCounts()));
    }

    private static List<Integer> listed(Path file, Network network, Draft draft, Progress progress) {
        Directory directory = new Directory(network);
        List<Side> both = network.graph().twoSided() ? List.of(Side.values()) : List.of(Side.SOURCE);
        Predicate<String> isNode = name -> both.stream().anyMatch(side -> directory.find(side, name) >= 0);
        NameList list = NameList.read(file, isNode, progress);
        boolean firstIsHeading = list.heading().isEmpty()
                && list.size() > 0
                && !isNode.test(list.name(0))
                && !sidesNamed(list.name(0), draft).isEmpty();
        List<Side> named = sidesNamed(firstIsHeading ? list.name(0) : list.heading(), draft);
        List<Integer> nodes = new ArrayList<>();
        List<Integer> unknown = new ArrayList<>();
        for (int i = firstIsHeading ? 1 : 0; i < list.size(); i++) {
            String name = list.name(i);
            List<Integer> found = (named.isEmpty() ? both : named)
                    .stream()
                            .map(side -> directory.find(side, name))
                            .filter(node -> node >= 0)
                            .distinct()
                            .toList();
            if (found.size() > 1) {
                throw new BadInputException(list.place(i) + ": each side has a node named " + Phrases.quote(name)
                        + "; head the list with source or target.");
            }
            nodes.addAll(found);
            if (found.isEmpty()) {
                unknown.add(i);
            }
        }
        if (nodes.isEmpty() && !unknown.isEmpty()) {
            throw new BadInputException(Message.of(
                    "%s: %s",
                    list.place(unknown.get(0)),
                    directory
                            .unknown(both.get(both.size() - 1), list.name(unknown.get(0)))
                            .sentence()));
        }
        if (!unknown.isEmpty()) {
            progress.note(
                    list.place(unknown.get(0)) + ": the graph has no node " + Phrases.quote(list.name(unknown.get(0)))
                            + " to drop" + (unknown.size() > 1 ? ", nor " + (unknown.size() - 1) + " more." : "."));
        }
        return nodes;
    }

    /** The side that a heading stands for: by the word source or target, or by the name of that end's column. */
    private static List<Side> sidesNamed(String heading, Draft draft) {
        return Stream.of(Side.values())
                .filter(side -> {
                    String end = side.word();
                    String column = draft.usedColumns().getOrDefault(end, end);
                    return heading.equalsIgnoreCase(end)
                            || (heading.equalsIgnoreCase(column) && !Headers.isValue(column));
                })
                .toList();
    }
}
