package dev.ritz.model.plus;

import dev.ritz.evidence.Column;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tensor;
import dev.ritz.nn.Weights;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The trained screen and block, ready for the pairs of one graph. */
final class Referee {
    private final Screen screen;
    private final @Nullable SpectralBlock block;
    private final PairSpectra spectra;

    Referee(Graph graph, Observer observer, List<Column> columns, Weights weights) {
        screen = Screen.load(Screen.Layout.forPairs(columns, observer.inputs()), weights);
        block = observer.inputs().block ? new SpectralBlock(Parameters.stored(weights)) : null;
        spectra = observer.spectra(graph);
    }

    Screen.Result screen(Matrix rows) {
        return screen.score(rows);
    }

    /** The whole model's logits for pairs that have been screened. */
    double[] refine(Screen.Result screened, Pairs pairs) {
        return widen(
                block == null
                        ? screened.logits()
                        : block.logits(SpectralBlock.input(spectra.describe(pairs), screened)));
    }

    static double[] widen(Tensor logits) {
        return IntStream.range(0, logits.rows())
                .mapToDouble(i -> logits.values()[i])
                .toArray();
    }
}
