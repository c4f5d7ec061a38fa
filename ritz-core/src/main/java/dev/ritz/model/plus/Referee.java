package dev.ritz.model.plus;

import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Shapes.selectRows;

import dev.ritz.evidence.Column;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.nn.Weights;
import dev.ritz.support.Job;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The trained screen and block, ready for the pairs of one graph. */
final class Referee {
    static final String PAIRS = "screen";
    static final String SOURCES = "sources";

    private final Screen screen;
    private final @Nullable SpectralBlock block;
    private final PairSpectra spectra;

    Referee(Graph graph, Observer observer, List<Column> columns, Weights weights) {
        screen = load(weights, PAIRS, columns, used(observer.inputs()));
        block = observer.inputs().block ? new SpectralBlock(Parameters.stored(weights)) : null;
        spectra = observer.spectra(graph);
    }

    static Screen load(Weights weights, String name, List<Column> columns, Predicate<Column> used) {
        return new Screen(Parameters.stored(weights), name, columns, used, new Scaling(weights.get(name + ".scaling")));
    }

    static Predicate<Column> used(Inputs inputs) {
        return column -> inputs.evidence || column.name().contains("decoder");
    }

    static List<Column> traits(List<Column> columns) {
        return columns.stream()
                .filter(column -> column.kind() == Column.Kind.SOURCE_TRAIT)
                .toList();
    }

    Screen.Result screen(Matrix rows) {
        return screen.apply(Tape.forScoring(Job.SERIAL), screen.encode(rows));
    }

    /** The full model's logits for some rows of a screened batch, whose pairs are given. */
    double[] refine(Screen.Result screened, int[] rows, Pairs pairs) {
        Tensor logits = selectRows(screened.logits(), rows);
        if (block == null) {
            return widen(logits);
        }
        Tensor described = logits.tape().constant(spectra.describe(pairs));
        return widen(plus(logits, block.correction(described, selectRows(screened.summary(), rows))));
    }

    static double[] widen(Tensor logits) {
        return IntStream.range(0, logits.rows())
                .mapToDouble(i -> logits.values()[i])
                .toArray();
    }
}
