package dev.ritz.catalog;

import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;
import dev.ritz.model.autoencoder.Architecture;
import dev.ritz.model.autoencoder.AutoencoderTrainer;
import dev.ritz.model.gnn.Buddy;
import dev.ritz.model.gnn.Gcn;
import dev.ritz.model.gnn.NbfNet;
import dev.ritz.model.gnn.Ncn;
import dev.ritz.model.gnn.Ncnc;
import dev.ritz.model.gnn.NeoGnn;
import dev.ritz.model.gnn.Sage;
import dev.ritz.model.gnn.Seal;
import dev.ritz.model.heuristic.AdamicAdar;
import dev.ritz.model.heuristic.CommonNeighbours;
import dev.ritz.model.heuristic.Jaccard;
import dev.ritz.model.heuristic.Katz;
import dev.ritz.model.heuristic.LatestPartners;
import dev.ritz.model.heuristic.PersonalisedPageRank;
import dev.ritz.model.heuristic.PreferentialAttachment;
import dev.ritz.model.heuristic.ResourceAllocation;
import dev.ritz.model.heuristic.SimRank;
import dev.ritz.model.llwlc.Llwlc;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.model.typed.TypedBaseline;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Every model, at its default settings. One line here puts a model in every command and under the contract tests. */
public final class Catalog {
    /** The name of the model that is used unless another is asked for. */
    public static final String DEFAULT = "llwlc-plus";

    private Catalog() {}

    public static List<Trainer> all() {
        List<Trainer> models = new ArrayList<>();
        // Lanczos bases with linear constraints
        models.add(LlwlcPlus.defaults());
        models.add(Llwlc.defaults());
        models.add(Llwlc.lanczosNet());

        // Typed links
        models.add(TypedBaseline.rules());
        models.add(TypedBaseline.complex());
        // Graph neural networks
        models.add(Gcn.defaults());
        models.add(Sage.defaults());
        models.add(Seal.defaults());
        models.add(NeoGnn.defaults());
        models.add(NbfNet.defaults());
        models.add(Buddy.defaults());
        models.add(Ncn.defaults());
        models.add(Ncnc.defaults());

        // Auto-encoders
        for (Architecture architecture : Architecture.values()) {
            models.add(AutoencoderTrainer.defaults(architecture));
        }

        // Heuristics
        models.add(CommonNeighbours.defaults());
        models.add(AdamicAdar.defaults());
        models.add(ResourceAllocation.defaults());
        models.add(Jaccard.defaults());
        models.add(PreferentialAttachment.defaults());
        models.add(Katz.defaults());
        models.add(PersonalisedPageRank.defaults());
        models.add(SimRank.defaults());
        models.add(LatestPartners.defaults());

        return List.copyOf(models);
    }

    public static List<String> names() {
        return all().stream().map(Trainer::name).toList();
    }

    public static Trainer named(String name) {
        return all().stream()
                .filter(model -> model.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        Message.of("There is no model named %s; {model} takes %s.", name, String.join(", ", names()))));
    }

    /** This release's model of a saved one's kind, with the settings that were chosen then and still apply. */
    public static Trainer like(Trainer saved, Progress progress) {
        Trainer named = named(saved.name());
        Settings settings = named.settings();
        for (String name : saved.settings().chosenNames()) {
            if (settings.understands(name)) {
                settings = settings.choose(
                        name, Objects.requireNonNull(saved.settings().asText().get(name)));
            } else {
                progress.note(Message.of(
                        "%s does not apply to %s in this release, and is left out.",
                        Message.setting(name), named.name()));
            }
        }
        return named.with(settings);
    }
}
