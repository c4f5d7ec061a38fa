package dev.ritz.store;

import dev.ritz.catalog.Catalog;
import dev.ritz.evidence.typed.RuleSet;
import dev.ritz.graph.Side;
import dev.ritz.kernel.Table;
import dev.ritz.model.Settings;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.View;
import dev.ritz.store.archive.EntryReader;
import dev.ritz.store.archive.EntryWriter;
import dev.ritz.store.archive.FormatReader;
import dev.ritz.store.archive.Json;
import dev.ritz.store.archive.Provenance;
import dev.ritz.store.format1.Format1;
import dev.ritz.suggest.Fit;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Reliability;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** The format that this release writes, as docs/reference/model-file.md gives it. */
final class Format2 implements FormatReader {
    static final int NUMBER = 2;

    private static final int LISTED_RULES = 20;

    private static final List<Side> SIDES = List.of(Side.SOURCE, Side.TARGET);

    /** The lists of one task's weights: for the default model, its feature plan and the ids of its inputs. */
    private record Lists(SortedMap<String, List<String>> lists) {}

    static Manifest manifestOf(Predictor model) {
        Fit fit = model.fit();
        Settings settings = fit.trainer().settings();
        SortedMap<String, Manifest.SideReliability> newcomers = new TreeMap<>();
        fit.newcomers().forEach((side, one) -> newcomers.put(side.word(), Manifest.SideReliability.of(one)));
        SortedMap<String, SortedMap<String, Manifest.SideReliability>> byType = new TreeMap<>();
        fit.byType()
                .forEach((end, one) -> byType.computeIfAbsent(end.type(), type -> new TreeMap<>())
                        .put(end.side().word(), Manifest.SideReliability.of(one)));
        return new Manifest(
                NUMBER,
                Format1.trained(fit.trainer()) ? Format1.NUMBER : NUMBER,
                fit.trainer().name(),
                settings.asText(),
                settings.chosenNames(),
                fit.weights(Task.SUGGEST).size(),
                fit.weights().keySet().stream().sorted().map(Format2::nameOf).toList(),
                NetworkEntries.Facts.of(model.network()),
                SIDES.stream()
                        .filter(fit.reliability()::containsKey)
                        .map(side -> Manifest.SideReliability.of(fit.reliability(side)))
                        .toList(),
                newcomers,
                byType,
                rulesOf(model),
                List.copyOf(model.tables().byName().keySet()));
    }

    private static List<String> rulesOf(Predictor model) {
        return RuleSet.in(model.tables()).stream()
                .flatMap(rules -> rules.strongest(LISTED_RULES).stream())
                .map(rule -> String.format(
                        Locale.ROOT,
                        "%s; true in %,d of %,d cases",
                        rule.inWords(View.of(model.network()).typed().types()),
                        rule.hits(),
                        rule.cases()))
                .toList();
    }

    /** Writes all but the manifest. */
    static void write(Predictor model, Manifest manifest, EntryWriter out) throws IOException {
        NetworkEntries.write(model.network(), out);
        for (Task task : tasksOf(manifest)) {
            Weights weights = model.fit().weights(task);
            out.table(nameOf(task) + ".safetensors", Table.of(weights.matrices()));
            out.json(nameOf(task) + ".json", new Lists(weights.lists()));
        }
        TableEntries.write(model.tables(), out);
    }

    /** Refuses a model or a setting that this release lacks. */
    static Provenance provenanceOf(Manifest manifest) {
        Map<Side, Reliability> reliability = new EnumMap<>(Side.class);
        for (int i = 0; i < manifest.reliability().size(); i++) {
            reliability.put(SIDES.get(i), manifest.reliability().get(i).toReliability());
        }
        Trainer kind = manifest.weightsFormat() == Format1.NUMBER
                ? Format1.named(manifest.model())
                : Catalog.named(manifest.model());
        NetworkEntries.Facts graph = manifest.graph();
        return new Provenance(
                manifest.format(),
                FormatReader.restore(kind, manifest.options(), manifest.chosen()),
                manifest.parameters(),
                new GraphSize(
                        graph.nodes(),
                        graph.links(),
                        graph.directed(),
                        graph.weighted(),
                        graph.timed(),
                        graph.features(),
                        0),
                graph.twoSided(),
                graph.digest(),
                graph.types(),
                manifest.rules(),
                reliability);
    }

    /** Refuses weights whose plan names an extractor that the trainer lacks. */
    static void requireExtractors(Trainer trainer, Weights weights) {
        if (trainer instanceof LlwlcPlus model) {
            model.plan(weights);
        }
    }

    @Override
    public Provenance provenance(JsonNode manifest) {
        return provenanceOf(Json.MAPPER.treeToValue(manifest, Manifest.class));
    }

    @Override
    public Predictor read(EntryReader in, JsonNode json) throws IOException {
        Manifest manifest = Json.MAPPER.treeToValue(json, Manifest.class);
        Provenance provenance = provenanceOf(manifest);
        Map<Task, Weights> weights = new EnumMap<>(Task.class);
        for (Task task : tasksOf(manifest)) {
            Weights read = new Weights(
                    in.table(nameOf(task) + ".safetensors").matrices(),
                    in.json(nameOf(task) + ".json", Lists.class).lists());
            requireExtractors(provenance.trainer(), read);
            weights.put(task, read);
        }
        Map<Side, Reliability> newcomers = new EnumMap<>(Side.class);
        manifest.newcomers()
                .forEach(
                        (side, one) -> newcomers.put(Side.valueOf(side.toUpperCase(Locale.ROOT)), one.toReliability()));
        Map<Fit.TypeEnd, Reliability> byType = new HashMap<>();
        manifest.byType()
                .forEach((type, sides) -> sides.forEach((side, one) -> byType.put(
                        new Fit.TypeEnd(type, Side.valueOf(side.toUpperCase(Locale.ROOT))), one.toReliability())));
        return FormatReader.assemble(
                in,
                provenance,
                NetworkEntries.read(in),
                new Fit(provenance.trainer(), weights, provenance.reliability(), newcomers, byType),
                TableEntries.read(in, manifest.tables()));
    }

    private static List<Task> tasksOf(Manifest manifest) {
        return manifest.tasks().stream()
                .map(name -> Task.valueOf(name.toUpperCase(Locale.ROOT)))
                .toList();
    }

    private static String nameOf(Task task) {
        return task.name().toLowerCase(Locale.ROOT);
    }
}
