package dev.ritz.testing;

import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.model.Trainer;
import dev.ritz.model.typed.TypedBaseline;
import java.util.List;
import java.util.Random;

/** Seeded graphs of typed links. */
public final class Knowledge {
    private Knowledge() {}

    /** From links such as {@code a:likes:b}, separated by spaces. */
    public static Network of(NetworkBuilder builder, String links) {
        for (String link : links.split(" ", -1)) {
            String[] parts = link.split(":", -1);
            builder.addTriple(parts[0], parts[1], parts[2]);
        }
        return builder.build();
    }

    /**
     * Drug d_i binds gene g_(i mod 40), and gene g_j causes illness i_j. A drug treats the illness that its gene causes,
     * and worsens the next one. Drugs from 110 on are not yet known to treat anything.
     */
    public static NetworkBuilder pharmacy(String prefix) {
        NetworkBuilder builder = NetworkBuilder.directed();
        for (int gene = 0; gene < 40; gene++) {
            builder.addTriple(prefix + "g" + gene, "causes", prefix + "i" + gene);
            builder.kind(prefix + "g" + gene, "gene").kind(prefix + "i" + gene, "illness");
        }
        for (int drug = 0; drug < 120; drug++) {
            String name = prefix + "d" + drug;
            builder.kind(name, "drug").addTriple(name, "binds", prefix + "g" + drug % 40);
            builder.addTriple(name, "worsens", prefix + "i" + (drug + 1) % 40);
            if (drug < 110) {
                builder.addTriple(name, "treats", prefix + "i" + drug % 40);
            }
        }
        return builder;
    }

    public static Network random(int nodes, int links, boolean bothWays, long seed) {
        Random random = new Random(seed);
        NetworkBuilder builder = NetworkBuilder.directed();
        for (int i = 0; i < links; i++) {
            String head = "n" + random.nextInt(nodes);
            String type = "t" + random.nextInt(3);
            String tail = "n" + random.nextInt(nodes);
            if (!head.equals(tail)) {
                builder.addTriple(head, type, tail);
                if (bothWays) {
                    builder.addTriple(tail, type.equals("t0") ? type : type + "-inverse", head);
                }
            }
        }
        return builder.build();
    }

    /** The names of the models that need neither types nor events. */
    public static List<String> modelsOfPlainLinks() {
        return Catalog.all().stream()
                .filter(model -> !(model instanceof TypedBaseline) && !model.suggestsRepeats())
                .map(Trainer::name)
                .toList();
    }
}
