package dev.ritz.graph;

import dev.ritz.graph.NetworkBuilder.Result;
import dev.ritz.support.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Makes a network of the records that a {@link NetworkBuilder} has collected.
 *
 * @param nodeOf the node of each number that the records use
 */
record RecordMerging(NodeNames numbering, int[] nodeOf, boolean directed, Merge merge, WeightFilter filter) {
    Result ofTriples(TripleRecords triples, Map<String, String> kinds) {
        TripleRecords.Merged merged = triples.merge(numbering, nodeOf, directed, merge, filter);
        Graph graph = merged.triples().untyped(directed);

        NodeKinds ofNodes = NodeKinds.of(IntStream.range(0, graph.nodeCount())
                .mapToObj(node ->
                        graph.nodes().side(node) == Side.SOURCE ? kinds.getOrDefault(numbering.name(node), "") : "")
                .toList());
        Network network = new Network(graph, numbering, List.of(), null)
                .withTriples(
                        kinds.isEmpty() ? merged.triples() : merged.triples().withKinds(ofNodes))
                .withNegatives(merged.negatives())
                .withReadSettings(new ReadSettings(ReadSettings.ofRules(merge, filter), merged.counted()));
        return new Result(network, merged.counts());
    }

    Result ofLinks(RecordStore records, GroupRecords groups) {
        LinkMerger merger = new LinkMerger(numbering::name, merge, records.timeOfUndated());
        new RecordSorter(nodeOf, directed, merger).merge(records);
        boolean counted = !records.weighted() && merger.repeated();
        Network network = filter.apply(
                        numbering, directed, merger.links(), merger.values(records.weighted() || counted))
                .withReadSettings(new ReadSettings(ReadSettings.ofRules(merge, filter), counted));
        MergeCounts counts = merger.counts();
        if (!groups.isEmpty() && counts.records() > 0) {
            throw new BadInputException("A network has either groups or single links; add a link as a group of two.");
        }
        Graph graph = groups.isEmpty() ? network.graph() : groups.build(nodeOf).expand(numbering.nodes());
        return new Result(network.withGraph(graph.withoutEqualTimes()), counts);
    }
}
