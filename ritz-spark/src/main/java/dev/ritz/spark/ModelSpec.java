package dev.ritz.spark;

import dev.ritz.catalog.Catalog;
import dev.ritz.model.Trainer;
import java.util.List;

/**
 * A trainer as text.
 *
 * @param choices settings as name=value
 */
record ModelSpec(String model, List<String> choices) {
    Trainer trainer() {
        Trainer trainer = Catalog.named(model);
        for (String choice : choices) {
            String[] parts = choice.split("=", 2);
            if (parts.length < 2) {
                throw new IllegalArgumentException("A setting is name=value, such as epochs=3, not '" + choice + "'.");
            }
            trainer = trainer.with(trainer.settings().choose(parts[0].strip(), parts[1].strip()));
        }
        return trainer;
    }
}
