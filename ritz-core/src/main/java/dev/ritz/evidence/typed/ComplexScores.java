package dev.ritz.evidence.typed;

import dev.ritz.evidence.BestNodes;
import dev.ritz.evidence.VectorIndex;
import dev.ritz.graph.Triples;
import dev.ritz.graph.TypeStatistics;
import dev.ritz.kernel.Exponentials;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.Table;
import dev.ritz.support.Job;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What ComplEx says of the answers to one question. Scratch space: not thread-safe. */
public final class ComplexScores {
    /** The best so many answers hold nearly all of the softmax. */
    private static final int LEADING = 400;

    private final Embeddings of;
    private final Matrix query;
    private final Matrix reversed;
    private int[] leaders = new int[0];
    private float[] scores = new float[0];
    private float logSum;

    /** The table of a {@link ComplexTrainer}, ready to be searched. Safe to share among threads. */
    public static final class Embeddings {
        /** Up to so many nodes all are scored, in about a millisecond; beyond that, those that an index finds. */
        private static final int MOST_SCANNED = 100_000;

        private final Triples triples;
        private final Matrix nodes;
        private final Matrix relations;
        private final @Nullable VectorIndex index;

        public Embeddings(Triples triples, Table table, Job job) {
            this.triples = triples;
            nodes = table.dense(ComplexTrainer.NODES);
            relations = table.dense(ComplexTrainer.RELATIONS);
            index = nodes.rows() > MOST_SCANNED ? new VectorIndex(nodes, job) : null;
        }
    }

    public ComplexScores(Embeddings embeddings) {
        of = embeddings;
        query = new Matrix(1, of.nodes.columns());
        reversed = new Matrix(1, of.nodes.columns());
    }

    public void ask(int source, int relation) {
        multiply(source, relation, 1, query);
        // Re⟨v, r, conj(u)⟩ is the real inner product of v with u conj(r).
        multiply(source, of.triples.types().inverse(relation), -1, reversed);
        TypeStatistics statistics = of.triples.statistics();
        BestNodes best = new BestNodes(LEADING, node -> statistics.couldAdd(source, relation, node));
        if (of.index != null) {
            of.index.search(query.values(), /* secondSide= */ false, best);
        } else {
            for (int node = 0; node < of.nodes.rows(); node++) {
                best.offer(node, score(node));
            }
        }
        leaders = best.nodes();
        scores = Matrix.of(1, leaders.length, (row, i) -> score(leaders[i])).values();
        float[] terms = scores.clone();
        Exponentials.ofDifferences(terms, best());
        logSum = best()
                + (float) StrictMath.log(Math.max(
                        1,
                        IntStream.range(0, terms.length)
                                .mapToDouble(i -> terms[i])
                                .sum()));
    }

    /** A node's vector times a relation's, or with a sign of -1 times its conjugate. */
    private void multiply(int node, int relation, int sign, Matrix product) {
        int rank = product.columns() / 2;
        for (int k = 0; k < rank; k++) {
            float real = of.relations.get(relation, k);
            float imaginary = sign * of.relations.get(relation, rank + k);
            product.set(0, k, of.nodes.get(node, k) * real - of.nodes.get(node, rank + k) * imaginary);
            product.set(0, rank + k, of.nodes.get(node, k) * imaginary + of.nodes.get(node, rank + k) * real);
        }
    }

    public float score(int answer) {
        return query.dot(0, of.nodes, answer);
    }

    /** The score of the same link, asked from the answer's end. */
    public float reverse(int answer) {
        return reversed.dot(0, of.nodes, answer);
    }

    /** Of the answers that are no links yet. */
    public float best() {
        return scores.length == 0 ? 0 : scores[0];
    }

    /** The logarithm of the sum of their exponentials. */
    public float logSum() {
        return logSum;
    }

    public void offerTo(BestNodes best) {
        IntStream.range(0, leaders.length).forEach(i -> best.offer(leaders[i], scores[i]));
    }
}
