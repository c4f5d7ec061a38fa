package dev.ritz.model.llwlc;

import static dev.ritz.nn.Activations.leakyRelu;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.scaleRows;
import static dev.ritz.nn.Algebra.times;

import dev.ritz.nn.Activations;
import dev.ritz.nn.Mlp;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import java.util.List;
import java.util.stream.IntStream;

/** Blocks H ← LeakyReLU(V f(R) Vᵀ H W + b) that share one basis, then sort pooling and a dense head. */
final class LlwlcNetwork {
    private static final int WIDTH = 32;
    private static final int HEAD_WIDTH = 16;
    private static final double FILTER_DROPOUT = 0.1;

    private final Parameter embedding;
    private final List<Block> blocks;
    private final Pooling pooling;
    private final Mlp head;

    private record Block(Mlp filter, Parameter weight, Parameter bias) {}

    LlwlcNetwork(Parameters parameters, int signals, int eigenpairs, int blockCount, Pooling pooling) {
        this.pooling = pooling;
        embedding = parameters.gaussian("embedding", signals, WIDTH, 1);
        blocks = IntStream.rangeClosed(1, blockCount)
                .mapToObj(i -> block(parameters, "block" + i, eigenpairs))
                .toList();
        head = new Mlp(parameters, "head", Activations::leakyRelu, 0, PooledStates.NODES * WIDTH, HEAD_WIDTH, 1);
    }

    private static Block block(Parameters parameters, String name, int eigenpairs) {
        double bound = 1 / Math.sqrt(WIDTH);
        return new Block(
                new Mlp(
                        parameters,
                        name + ".filter",
                        Activations::leakyRelu,
                        FILTER_DROPOUT,
                        eigenpairs,
                        WIDTH,
                        eigenpairs),
                parameters.uniform(name + ".weight", WIDTH, WIDTH, bound),
                parameters.uniform(name + ".bias", 1, WIDTH, bound));
    }

    /** The log-odds of a link, a row for each example. */
    Tensor logits(Tape tape, List<Example> examples) {
        Bases bases = new Bases(examples);
        Tensor ritzValues = tape.constant(bases.ritzValues());

        Block block = blocks.get(0);
        Tensor spectrum = bases.embed(times(tape.of(embedding), tape.of(block.weight)));
        spectrum = scaleRows(spectrum, block.filter.apply(ritzValues));
        for (Block next : blocks.subList(1, blocks.size())) {
            Tensor states = leakyRelu(plus(bases.synthesise(spectrum), tape.of(block.bias)));
            block = next;
            spectrum = times(bases.analyse(states), tape.of(block.weight));
            spectrum = scaleRows(spectrum, block.filter.apply(ritzValues));
        }
        // LeakyReLU keeps the order of the nodes, so it can wait until they are pooled.
        return head.apply(leakyRelu(PooledStates.of(examples, spectrum, tape.of(block.bias), pooling)));
    }
}
