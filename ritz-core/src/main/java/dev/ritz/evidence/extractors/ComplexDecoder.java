package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.typed.ComplexScores;
import dev.ritz.evidence.typed.ComplexTrainer;
import dev.ritz.graph.Triples;
import java.util.List;
import java.util.function.Function;

/** The scores of {@linkplain ComplexTrainer ComplEx}, from each end, and how they stand among all the answers. */
final class ComplexDecoder extends FeatureExtractor {
    private static final int EPOCHS = 25;

    /** The time grows with the rank, and a node with few links cannot fill a long vector. */
    private static final int RANK_PER_LINK = 8;

    ComplexDecoder() {
        super("complex", Feature.Group.EMBEDDINGS, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.triples() > 0;
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        long supported =
                RANK_PER_LINK * 2L * planning.triples() / planning.graph().nodes();
        return Hyperparameters.NONE
                .with("rank", Math.max(16, Math.min(supported, planning.shareOf(1 << 23, 16, 128))) / 16 * 16)
                .with("epochs", EPOCHS)
                .with("seed", planning.seed());
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(4L * chosen.get("rank") + 4, 0, 6L * chosen.get("rank"));
    }

    @Override
    public List<TableSpec> tables(Hyperparameters chosen) {
        int rank = chosen.get("rank");
        int epochs = chosen.get("epochs");
        return List.of(new TableSpec(
                "complex",
                List.of(rank, epochs),
                true,
                (view, job) -> ComplexTrainer.train(view.typed(), rank, epochs, chosen.getLong("seed"), job)));
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Triples triples = out.view().typed();
        ComplexScores.Embeddings embeddings =
                new ComplexScores.Embeddings(triples, out.table(tables(chosen).get(0)), out.job());
        Function<PairFeatures.Source, ComplexScores> scores =
                out.perQuestion(() -> new ComplexScores(embeddings), ComplexScores::ask);
        int first = out.column("score", Role.PLAIN);
        out.column("log-chance", Role.PLAIN);
        out.column("chance", Role.AFFINITY);
        out.column("behind-best", Role.PLAIN);
        out.column("reverse", Role.PLAIN);
        out.column("both-ways", Role.PLAIN);
        out.reader((source, targets, rows) -> {
            ComplexScores of = scores.apply(source);
            for (int i = 0; i < targets.length; i++) {
                float score = of.score(targets[i]);
                float reverse = of.reverse(targets[i]);
                rows.set(i, first, score);
                rows.set(i, first + 1, score - of.logSum());
                rows.set(i, first + 2, (float) StrictMath.exp(Math.min(0, score - of.logSum())));
                rows.set(i, first + 3, of.best() - score);
                rows.set(i, first + 4, reverse);
                rows.set(i, first + 5, score + reverse - of.logSum());
            }
        });
        out.candidates("best", () -> (source, best) -> scores.apply(source).offerTo(best));
    }
}
