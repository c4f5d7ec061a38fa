package dev.ritz.model.plus;

import static dev.ritz.nn.Activations.dropout;
import static dev.ritz.nn.Activations.leakyRelu;
import static dev.ritz.nn.Activations.tanh;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.times;
import static dev.ritz.nn.Shapes.selectColumns;
import static dev.ritz.nn.Shapes.selectRows;

import dev.ritz.evidence.Column;
import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Linear;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.nn.Weights;
import dev.ritz.support.Job;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The MLP over a pair's evidence and its signed decoders. It is cheap enough for every candidate. */
final class Screen {
    /** The width of the last hidden layer, which the block reads too. */
    static final int SUMMARY = 32;

    private static final int HIDDEN = 96;
    /** How many diagonals C are learned. */
    private static final int DECODERS = 16;

    private static final double DROPOUT = 0.1;
    /** The terms sum to about the chance of a link, so they are small. */
    private static final float TERM_SCALE = 30;

    private static final float MOST_TERM = 200;

    private final Scaling scaling;
    private final int[] evidence;
    private final int[] terms;
    private final Linear first;
    private final Parameter diagonals;
    private final Parameter decoded;
    private final Linear second;
    private final Linear last;

    /** For each pair of a batch, a summary and a logit. */
    record Result(Tensor summary, Tensor logits) {
        Result select(int[] rows) {
            return new Result(selectRows(summary, rows), selectRows(logits, rows));
        }
    }

    /** Which of the {@code width} columns of its rows a screen reads as evidence, and which as the decoder's terms. */
    record Layout(String name, int width, int[] evidence, int[] terms) {
        static Layout forPairs(List<Column> columns, Inputs inputs) {
            return new Layout(
                    "screen",
                    columns.size(),
                    where(
                            columns,
                            column -> column.kind() != Column.Kind.DECODER_TERM
                                    && (inputs.evidence || column.ofDecoder())),
                    where(columns, column -> column.kind() == Column.Kind.DECODER_TERM));
        }

        /** For rows of a source's traits alone. */
        static Layout forSources(List<Column> columns) {
            int traits = where(columns, column -> column.kind() == Column.Kind.SOURCE_TRAIT).length;
            return new Layout("sources", traits, IntStream.range(0, traits).toArray(), new int[0]);
        }

        private static int[] where(List<Column> columns, Predicate<Column> test) {
            return IntStream.range(0, columns.size())
                    .filter(i -> test.test(columns.get(i)))
                    .toArray();
        }

        String scalingName() {
            return name + ".scaling";
        }
    }

    Screen(Layout layout, Parameters parameters, Scaling scaling) {
        this.scaling = scaling;
        evidence = layout.evidence();
        terms = layout.terms();
        String name = layout.name();
        first = new Linear(parameters, name + ".first", 2 * evidence.length, HIDDEN);
        // One row at least, so that a model without a decoder has the same parameters.
        diagonals = parameters.uniform(name + ".diagonals", Math.max(1, terms.length), DECODERS, 0.02);
        decoded = parameters.uniform(name + ".decoded", DECODERS, HIDDEN, 0.1);
        second = new Linear(parameters, name + ".second", HIDDEN, SUMMARY);
        last = new Linear(parameters, name + ".last", SUMMARY, 1);
    }

    static Screen load(Layout layout, Weights weights) {
        return new Screen(layout, Parameters.stored(weights), new Scaling(weights.get(layout.scalingName())));
    }

    /** Scores rows of evidence on the calling thread. */
    Result score(Matrix rows) {
        return apply(Tape.forScoring(Job.SERIAL).constant(encode(rows)));
    }

    /** Rows of evidence as this network takes them: two scaled numbers for each column, then the decoder's terms. */
    Matrix encode(Matrix rows) {
        Matrix encoded = new Matrix(rows.rows(), 2 * evidence.length + terms.length);
        float[] out = encoded.values();
        for (int row = 0, at = 0; row < rows.rows(); row++) {
            for (int column : evidence) {
                out[at++] = scaling.quantile(column, rows.get(row, column));
                out[at++] = scaling.logarithm(column, rows.get(row, column));
            }
            for (int column : terms) {
                out[at++] = Math.max(-MOST_TERM, Math.min(MOST_TERM, rows.get(row, column) * TERM_SCALE));
            }
        }
        return encoded;
    }

    /** The forward pass, on encoded rows. */
    Result apply(Tensor x) {
        Tape tape = x.tape();
        int cut = 2 * evidence.length;
        Tensor hidden = first.apply(selectColumns(x, 0, cut));
        if (terms.length > 0) {
            Tensor decoders = tanh(times(selectColumns(x, cut, x.columns()), tape.of(diagonals)));
            hidden = plus(hidden, times(decoders, tape.of(decoded)));
        }
        Tensor summary = leakyRelu(second.apply(dropout(leakyRelu(hidden), DROPOUT)));
        return new Result(summary, last.apply(summary));
    }
}
