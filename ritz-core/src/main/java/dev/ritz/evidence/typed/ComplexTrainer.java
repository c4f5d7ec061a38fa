package dev.ritz.evidence.typed;

import dev.ritz.graph.Triples;
import dev.ritz.kernel.Exponentials;
import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.Table;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Learns ComplEx (Trouillon et al., 2016), which scores a step by Re⟨u, r, conj(v)⟩: the complex decoder with a diagonal
 * for each relation. As in Lacroix, Usunier and Obozinski (2018), the loss is a softmax over the answers with the N3
 * penalty, and each way along a type has its own diagonal. The softmax is over a sample of the nodes that a batch shares.
 */
public final class ComplexTrainer {
    /** The parts of the table: a row for each node or relation, its real part followed by its imaginary part. */
    static final String NODES = "nodes";

    static final String RELATIONS = "relations";

    /** Of 0.02, 0.05 and 0.1, the best on the validation links of CoDEx-S. */
    private static final float PENALTY = 0.02f;

    /** The negative samples: wrong answers that a batch shares. */
    private static final int NEGATIVES = 512;

    private static final int SHARD = 256;

    private static final int MOST_SHARDS = 4;

    /** A small graph gets smaller batches, so that an epoch has about so many steps. */
    private static final int FEWEST_STEPS = 30;

    /** Rows are updated by so many tasks, each of which owns those with one remainder. */
    private static final int OWNERS = 4;

    private final int nodeCount;
    private final int rank;
    private final Job job;
    private final SplittableRandom random;
    private final int[] sources;
    private final int[] relationOf;
    private final int[] answers;
    private final ComplexVectors nodes;
    private final ComplexVectors relations;
    private final int[] negatives;

    /** For each node, the inverse of the number of times that it is expected among the negatives. */
    private final float[] corrections;

    private final Matrix negativeRows;
    private final Matrix negativeColumns;
    private final float[] negativeWeights;
    private final List<Shard> shards;

    private ComplexTrainer(Triples triples, int rank, long seed, Job job) {
        this.rank = rank;
        this.job = job;
        nodeCount = triples.nodes().count();
        random = Hashing.random(seed, "embeddings");
        int steps = triples.end(nodeCount - 1);
        sources = IntStream.range(0, nodeCount)
                .flatMap(node ->
                        IntStream.range(triples.start(node), triples.end(node)).map(at -> node))
                .toArray();
        relationOf = IntStream.range(0, steps).map(triples::relationAt).toArray();
        answers = IntStream.range(0, steps).map(triples::nodeAt).toArray();
        nodes = new ComplexVectors(
                nodeCount, rank, node -> Hashing.of(seed, triples.nodes().key(node)));
        relations = new ComplexVectors(triples.types().relationCount(), rank, relation -> Hashing.of(~seed, relation));
        negatives = IntStream.range(0, Math.min(NEGATIVES, nodeCount)).toArray();
        corrections = Matrix.of(
                        1,
                        nodeCount,
                        (row, node) -> nodeCount <= NEGATIVES
                                ? 1
                                : 2
                                        / (NEGATIVES
                                                * (1.0 / nodeCount
                                                        + (triples.end(node) - triples.start(node))
                                                                / Math.max(1.0, steps))))
                .values();
        negativeRows = new Matrix(negatives.length, 2 * rank);
        negativeColumns = new Matrix(2 * rank, negatives.length);
        negativeWeights = new float[negatives.length];
        int batch = Math.max(16, Math.min(MOST_SHARDS * SHARD, steps / FEWEST_STEPS));
        int count = (batch + SHARD - 1) / SHARD;
        shards = Stream.generate(() -> new Shard(batch / count)).limit(count).toList();
    }

    public static Table train(Triples triples, int rank, int epochs, long seed, Job job) {
        ComplexTrainer trainer = new ComplexTrainer(triples, rank, seed, job);
        for (int epoch = 0; epoch < epochs && triples.size() > 0; epoch++) {
            trainer.runEpoch();
        }
        return Table.EMPTY.with(NODES, trainer.nodes.toMatrix()).with(RELATIONS, trainer.relations.toMatrix());
    }

    private void runEpoch() {
        int[] order = Orders.shuffled(answers.length, random);
        for (int next = 0; next < order.length; ) {
            for (Shard shard : shards) {
                for (int i = 0; i < shard.steps.length; i++) {
                    shard.steps[i] = order[next++ % order.length];
                }
            }
            drawNegatives();
            job.forEach(shards.size(), shard -> shards.get(shard).differentiate());
            job.forEach(OWNERS, owner -> shards.forEach(shard -> shard.passBack(owner)));
            job.forEach(OWNERS, this::update);
        }
    }

    /** Half at random, and half by their links, since a frequent answer is the likelier mistake. */
    private void drawNegatives() {
        for (int j = 0; j < negatives.length; j++) {
            if (nodeCount > NEGATIVES) {
                negatives[j] = j % 2 == 0 ? random.nextInt(nodeCount) : answers[random.nextInt(answers.length)];
            }
            negativeWeights[j] = corrections[negatives[j]];
            nodes.copyTo(negatives[j], negativeRows.values(), j * 2 * rank);
        }
        negativeColumns.setToTranspose(negativeRows);
    }

    private void update(int owner) {
        float[] scratch = new float[rank];
        IntConsumer updateNode = node -> {
            if (node % OWNERS == owner) {
                nodes.update(node, PENALTY, scratch);
            }
        };
        Arrays.stream(negatives).forEach(updateNode);
        for (Shard shard : shards) {
            for (int step : shard.steps) {
                updateNode.accept(sources[step]);
                updateNode.accept(answers[step]);
                if (relationOf[step] % OWNERS == owner) {
                    relations.update(relationOf[step], PENALTY, scratch);
                }
            }
        }
    }

    /** Some steps of a batch, with the gradients of their loss. */
    private final class Shard {
        final int[] steps;
        private final Matrix queries;
        private final Matrix chances;
        private final Matrix ofQueries;
        private final Matrix ofNegatives = new Matrix(negatives.length, 2 * rank);

        /** The derivative by each right answer's score. */
        private final float[] slopes;

        Shard(int size) {
            steps = new int[size];
            queries = new Matrix(size, 2 * rank);
            chances = new Matrix(size, negatives.length);
            ofQueries = new Matrix(size, 2 * rank);
            slopes = new float[size];
        }

        void differentiate() {
            float[] real = new float[rank];
            float[] imaginary = new float[rank];
            for (int i = 0; i < steps.length; i++) {
                multiply(sources[steps[i]], relationOf[steps[i]], real, imaginary);
                System.arraycopy(real, 0, queries.values(), 2 * i * rank, rank);
                System.arraycopy(imaginary, 0, queries.values(), (2 * i + 1) * rank, rank);
            }
            Stream.of(chances, ofQueries, ofNegatives).forEach(matrix -> Arrays.fill(matrix.values(), 0));
            chances.addProduct(queries, negativeColumns, Job.SERIAL);
            float[] row = new float[negatives.length];
            float[] right = new float[2 * rank];
            for (int i = 0; i < steps.length; i++) {
                nodes.copyTo(answers[steps[i]], right, 0);
                System.arraycopy(chances.values(), i * row.length, row, 0, row.length);
                slopes[i] = softmax(
                                row,
                                Kernels.ACTIVE.dot(queries.values(), 2 * i * rank, right, 0, 2 * rank),
                                answers[steps[i]])
                        - 1;
                System.arraycopy(row, 0, chances.values(), i * row.length, row.length);
                Kernels.ACTIVE.addScaled(slopes[i], right, 0, ofQueries.values(), 2 * i * rank, 2 * rank);
            }
            ofQueries.addProduct(chances, negativeRows, Job.SERIAL);
            ofNegatives.addTransposedProduct(chances, queries, Job.SERIAL);
        }

        void passBack(int owner) {
            float[] real = new float[rank];
            float[] imaginary = new float[rank];
            for (int i = 0; i < steps.length; i++) {
                int source = sources[steps[i]];
                int relation = relationOf[steps[i]];
                if (source % OWNERS == owner || relation % OWNERS == owner) {
                    System.arraycopy(ofQueries.values(), 2 * i * rank, real, 0, rank);
                    System.arraycopy(ofQueries.values(), (2 * i + 1) * rank, imaginary, 0, rank);
                }
                if (source % OWNERS == owner) {
                    nodes.addGradientOfFactor(source, real, imaginary, relations, relation);
                }
                if (relation % OWNERS == owner) {
                    relations.addGradientOfFactor(relation, real, imaginary, nodes, source);
                }
                if (answers[steps[i]] % OWNERS == owner) {
                    nodes.addGradient(answers[steps[i]], slopes[i], queries.values(), 2 * i * rank);
                    nodes.penalise(answers[steps[i]]);
                }
            }
            for (int j = 0; j < negatives.length; j++) {
                if (negatives[j] % OWNERS == owner) {
                    nodes.addGradient(negatives[j], 1, ofNegatives.values(), 2 * j * rank);
                }
            }
        }
    }

    private void multiply(int node, int relation, float[] real, float[] imaginary) {
        Arrays.fill(real, 0);
        Arrays.fill(imaginary, 0);
        ComplexVectors.multiplyAdd(1, nodes.real(node), relations.real(relation), real);
        ComplexVectors.multiplyAdd(-1, nodes.imaginary(node), relations.imaginary(relation), real);
        ComplexVectors.multiplyAdd(1, nodes.real(node), relations.imaginary(relation), imaginary);
        ComplexVectors.multiplyAdd(1, nodes.imaginary(node), relations.real(relation), imaginary);
    }

    /** Turns the negatives' scores into their chances, and returns that of the right answer. */
    private float softmax(float[] scores, float right, int answer) {
        Exponentials.ofDifferences(scores, right);
        for (int j = 0; j < scores.length; j++) {
            if (negatives[j] == answer) {
                scores[j] = 0;
            }
        }
        float chance = 1 / (1 + Kernels.ACTIVE.dot(scores, 0, negativeWeights, 0, scores.length));
        for (int j = 0; j < scores.length; j++) {
            scores[j] *= chance * negativeWeights[j];
        }
        return chance;
    }
}
