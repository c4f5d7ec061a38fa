package dev.ritz.store.format1;

import dev.ritz.catalog.Catalog;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.FeaturePlan;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkHistory;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.kernel.Table;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.storage.IntArray;
import dev.ritz.storage.LongArray;
import dev.ritz.store.archive.EntryReader;
import dev.ritz.store.archive.FormatReader;
import dev.ritz.store.archive.Json;
import dev.ritz.store.archive.Provenance;
import dev.ritz.suggest.Fit;
import dev.ritz.suggest.Predictor;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Reads a model file of format 1. */
public final class Format1 implements FormatReader {
    public static final int NUMBER = 1;

    private static final String FEATURES = "features.safetensors";
    private static final String MEMO = "memo.safetensors";

    /** By the kind of a living table, the name that its arrays had. */
    private static final Map<String, String> PEERS =
            Map.of("peers", "look-alikes", "senders", "like-senders", "receivers", "like-receivers");

    /** The model that a name meant in format 1. All but the default are the living ones. */
    public static Trainer named(String model) {
        return model.equals(DefaultModel.NAME) ? DefaultModel.defaults() : Catalog.named(model);
    }

    /** Whether only this package can answer with a trainer's weights. */
    public static boolean trained(Trainer trainer) {
        return trainer instanceof DefaultModel;
    }

    @Override
    public Provenance provenance(JsonNode manifest) {
        return Json.MAPPER.treeToValue(manifest, Records.Manifest.class).toProvenance();
    }

    @Override
    public Predictor read(EntryReader in, JsonNode json) throws IOException {
        Records.Manifest manifest = Json.MAPPER.treeToValue(json, Records.Manifest.class);
        Provenance provenance = manifest.toProvenance();
        Network network = network(in, manifest.graph());
        Weights scoring = new Weights(in.table("score.safetensors").matrices());
        Weights suggesting = new Weights(in.table("suggest.safetensors").matrices());
        Tables tables = provenance.trainer() instanceof DefaultModel model && in.has(MEMO)
                ? tables(
                        in,
                        model.plan(suggesting, GraphSize.of(View.of(network))),
                        network.graph().nodeCount())
                : Tables.NONE;
        return FormatReader.assemble(
                in,
                provenance,
                network,
                new Fit(
                        provenance.trainer(),
                        Map.of(Task.SCORE, scoring, Task.SUGGEST, suggesting),
                        provenance.reliability(),
                        Map.of(),
                        Map.of()),
                tables);
    }

    private static Network network(EntryReader in, Records.GraphFacts facts) throws IOException {
        Records.Names saved = in.json("names.json", Records.Names.class);
        NodeNames names =
                facts.twoSided() ? NodeNames.twoSided(saved.sources(), saved.targets()) : NodeNames.of(saved.sources());
        return new Network(
                graph(in.table("graph.safetensors"), names.nodes(), facts.directed()),
                names,
                saved.labels(),
                facts.features() > 0 || in.has(FEATURES)
                        ? features(in, facts, names.nodes().sourceCount())
                        : null);
    }

    private static Graph graph(Table saved, Nodes nodes, boolean directed) {
        IntArray sources = saved.ints("sources");
        IntArray targets = saved.ints("targets");
        return new Graph(
                nodes,
                directed,
                new Pairs(LongArray.of(sources.size(), link -> Pairs.pack(sources.get(link), targets.get(link)))),
                new LinkValues(
                        saved.floats("weights"),
                        saved.doubles("firstTimes"),
                        saved.doubles("lastTimes"),
                        LinkHistory.NONE));
    }

    private static SparseMatrix sparse(Table saved, int width) {
        return new SparseMatrix(width, saved.ints("offsets"), saved.ints("columns"), saved.floats("values"));
    }

    private static NodeFeatures features(EntryReader in, Records.GraphFacts facts, int sourceCount) throws IOException {
        SparseMatrix matrix = sparse(in.table(FEATURES), facts.features());
        return facts.encoded()
                ? Cells.recover(in.json("encoding.json", Records.Encoding.class).toEncoding(), matrix, sourceCount)
                : NodeFeatures.of(matrix);
    }

    /** The plan's tables, from the arrays that format 1 called its memo. One that lacks a part is left to be computed. */
    private static Tables tables(EntryReader in, FeaturePlan plan, int nodeCount) throws IOException {
        Table memo = in.table(MEMO);
        Map<String, Table> tables = new HashMap<>();
        for (FeaturePlan.Step step : plan.steps()) {
            for (FeatureExtractor.TableSpec spec : step.extractor().tables(step.chosen())) {
                Map<String, String> dense = denseParts(spec.kind());
                Map<String, String> sparse = sparseParts(spec.kind());
                if (memo.arrays().keySet().containsAll(dense.values())
                        && sparse.values().stream().allMatch(in::has)) {
                    Table table = Table.EMPTY;
                    for (Map.Entry<String, String> part : dense.entrySet()) {
                        table = table.with(part.getKey(), memo.rows(part.getValue()));
                    }
                    for (Map.Entry<String, String> part : sparse.entrySet()) {
                        table = table.with(part.getKey(), sparse(in.table(part.getValue()), nodeCount));
                    }
                    tables.put(spec.name(), table);
                }
            }
        }
        return new Tables(tables);
    }

    private static Map<String, String> denseParts(String kind) {
        return switch (kind) {
            case "content" -> Map.of("topics", "topics");
            case "decoder", "recent-decoder" -> Map.of("values", kind + ".values", "right", kind + ".right");
            case "arcs-decoder" -> Map.of("values", kind + ".values", "right", kind + ".right", "left", kind + ".left");
            default -> Map.of("closure", PEERS.get(kind) + ".closure");
        };
    }

    private static Map<String, String> sparseParts(String kind) {
        if (kind.equals("content")) {
            return Map.of("nearest", "memo/nearest-features.safetensors");
        }
        return PEERS.containsKey(kind) ? Map.of("cosines", "memo/" + PEERS.get(kind) + ".safetensors") : Map.of();
    }
}
