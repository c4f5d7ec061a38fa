package dev.ritz.model.plus;

import static dev.ritz.nn.Activations.dropout;
import static dev.ritz.nn.Activations.leakyRelu;
import static dev.ritz.nn.Activations.tanh;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.times;
import static dev.ritz.nn.Shapes.selectColumns;

import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.Quantiles;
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

/**
 * The learner: an MLP over scaled features, and over the terms of signed decoders with learned diagonals. Its weights
 * list the ids of the features that it reads, so columns may come in any order. One that a row lacks, or that is NaN, is masked: its
 * inputs are 0, the middle of their range.
 *
 * <p>Where a feature is a {@linkplain Role#PRIOR prior}, the MLP learns a correction to its logarithm. A correction that
 * was learned from few links is mostly noise, and is shrunk. An {@linkplain Role#ESTIMATE estimate} is added to the logit
 * too, and orders the pairs that are surer than any non-link that was learned from.
 */
public final class FeatureNetwork {
    /** The names of the two networks in a model's weights: for a pair, and for whether a source lacks a link. */
    public static final String PAIRS = "pairs";

    public static final String SOURCES = "sources";

    /** Whole vectors of 16 floats, and few enough to score every candidate. Saved weights keep their own widths. */
    static final Widths WIDTHS = new Widths(16, 96, 32);

    /** Light, since the examples far outnumber the weights. */
    private static final double DROPOUT = 0.1;

    /** The terms sum to about the chance of a link, so they are small; the cap is for a graph unlike the training one. */
    private static final float TERM_SCALE = 30;

    private static final float MOST_TERM = 200;

    /**
     * With this many links among the examples, a correction counts half. On the co-authors of docs/reference/performance.md, one
     * from a few thousand did harm in three of the four years before the year that is tested.
     */
    private static final double LINKS_FOR_HALF = 20_000;

    /** A pair that no walk reaches is unlikely, not impossible. */
    private static final double LEAST_PRIOR = 1e-5;

    /** The log-odds between an estimate of 0 and one of 1. */
    private static final float ESTIMATE_SLOPE = 20;

    private final Quantiles scaling;
    private final int[] scaled;
    private final int[] terms;
    private final int[] priors;
    private final int[] estimates;
    private final Linear first;
    private final Parameter diagonals;
    private final Parameter decoded;
    private final Linear second;
    private final Linear last;

    /** For each pair of a batch, the last hidden layer and a logit. */
    public record Output(Tensor summary, Tensor logits) {
        public double[] scores() {
            return IntStream.range(0, logits.rows())
                    .mapToDouble(i -> logits.values()[i])
                    .toArray();
        }
    }

    record Widths(int diagonals, int hidden, int summary) {}

    /** Reads the features that some weights list by id, from rows that hold {@code features}. */
    FeatureNetwork(String name, Widths widths, Weights listed, List<Feature> features, Parameters parameters) {
        scaling = Quantiles.of(listed.get(name + ".scaling"));
        scaled = columnsOf(listed.list(name + ".inputs"), features);
        terms = columnsOf(listed.list(name + ".terms"), features);
        priors = columnsOf(listed.lists().getOrDefault(name + ".priors", List.of()), features);
        estimates = columnsOf(listed.lists().getOrDefault(name + ".estimates", List.of()), features);
        first = new Linear(parameters, name + ".first", 2 * scaled.length, widths.hidden);
        // One row at least, so that a model without a decoder has the same parameters. Both start small, so that the
        // tanh is not saturated and the other features lead at first.
        diagonals = parameters.uniform(name + ".diagonals", Math.max(1, terms.length), widths.diagonals, 0.02);
        decoded = parameters.uniform(name + ".decoded", widths.diagonals, widths.hidden, 0.1);
        second = new Linear(parameters, name + ".second", widths.hidden, widths.summary);
        last = new Linear(parameters, name + ".last", widths.summary, 1);
    }

    /** Learns from examples whose rows hold these features, starting at random. */
    static Weights train(String name, List<Feature> features, List<Example> examples, int epochs, Fitter fitter) {
        Weights listed = inputs(name, features, examples);
        Weights weights =
                fit(name, listed, Parameters.fresh(fitter.settings().seed()), features, examples, epochs, fitter);
        return listed.list(name + ".priors").isEmpty() ? weights : shrunk(weights, name + ".last.weight", examples);
    }

    /** Goes on from weights that list their {@link #inputs}. */
    static Weights tune(
            String name, Weights start, List<Feature> features, List<Example> examples, int epochs, Fitter fitter) {
        return epochs == 0 ? start : fit(name, start, Parameters.copyOf(start), features, examples, epochs, fitter);
    }

    /** The part of the weights that is not learned: the ids of the features by role, and their scale among the examples. */
    static Weights inputs(String name, List<Feature> features, List<Example> examples) {
        List<String> inputs = idsOf(features, role -> role != Role.DECODER_TERM && role != Role.PRIOR);
        return Weights.NONE
                .with(name + ".scaling", Scaling.fit(examples, columnsOf(inputs, features)))
                .with(name + ".inputs", inputs)
                .with(name + ".terms", idsOf(features, Role.DECODER_TERM::equals))
                .with(name + ".priors", idsOf(features, Role.PRIOR::equals))
                .with(name + ".estimates", idsOf(features, Role.ESTIMATE::equals));
    }

    private static Weights fit(
            String name,
            Weights listed,
            Parameters parameters,
            List<Feature> features,
            List<Example> examples,
            int epochs,
            Fitter fitter) {
        FeatureNetwork network = new FeatureNetwork(name, WIDTHS, listed, features, parameters);
        List<Example> encoded =
                Example.described(examples, batch -> network.encode(Example.rowsOf(batch)), fitter.job());
        return listed.with(fitter.fit(
                parameters, encoded, epochs, rows -> network.apply(rows).logits()));
    }

    private static List<String> idsOf(List<Feature> features, Predicate<Role> role) {
        return features.stream()
                .filter(feature -> role.test(feature.role()))
                .map(Feature::id)
                .toList();
    }

    private static Weights shrunk(Weights weights, String layer, List<Example> examples) {
        double links = (double) examples.stream().filter(Example::link).count();
        double kept = links * links / (links * links + LINKS_FOR_HALF * LINKS_FOR_HALF);
        Matrix full = weights.get(layer);
        return weights.with(layer, Matrix.of(full.rows(), full.columns(), (i, j) -> full.get(i, j) * kept));
    }

    /** The trained network, for rows that hold these features. */
    static FeatureNetwork load(String name, Weights weights, List<Feature> features) {
        Matrix decoded = weights.get(name + ".decoded");
        return new FeatureNetwork(
                name,
                new Widths(
                        decoded.rows(),
                        decoded.columns(),
                        weights.get(name + ".second.bias").columns()),
                weights,
                features,
                Parameters.stored(weights));
    }

    private static int[] columnsOf(List<String> ids, List<Feature> features) {
        return ids.stream()
                .mapToInt(features.stream().map(Feature::id).toList()::indexOf)
                .toArray();
    }

    /** Scores rows of features on the calling thread. */
    Output score(Matrix rows) {
        return apply(Tape.forScoring(Job.SERIAL).constant(encode(rows)));
    }

    /** Two scaled numbers for each feature, then the decoder's terms, then what is added to the logit, if anything. */
    Matrix encode(Matrix rows) {
        Matrix encoded = new Matrix(rows.rows(), 2 * scaled.length + terms.length + (hasOffset() ? 1 : 0));
        float[] out = encoded.values();
        float[] values = new float[scaling.width()];
        float[] quantiles = new float[values.length];
        float[] logarithms = new float[values.length];
        for (int row = 0, at = 0; row < rows.rows(); row++) {
            for (int i = 0; i < scaled.length; i++) {
                values[i] = scaled[i] < 0 ? Float.NaN : rows.get(row, scaled[i]);
            }
            Kernels.ACTIVE.scale(scaling, values, quantiles, logarithms);
            for (int i = 0; i < scaled.length; i++, at += 2) {
                if (!Float.isNaN(values[i])) {
                    out[at] = quantiles[i];
                    out[at + 1] = logarithms[i];
                }
            }
            for (int column : terms) {
                float term = column < 0 ? 0 : rows.get(row, column) * TERM_SCALE;
                out[at++] = Math.abs(term) > MOST_TERM ? Math.copySign(MOST_TERM, term) : term;
            }
            if (hasOffset()) {
                out[at++] = offset(rows, row);
            }
        }
        return encoded;
    }

    private boolean hasOffset() {
        return priors.length + estimates.length > 0;
    }

    private float offset(Matrix rows, int row) {
        float offset = 0;
        for (int column : priors) {
            offset += column < 0 ? 0 : (float) StrictMath.log(LEAST_PRIOR + rows.get(row, column));
        }
        for (int column : estimates) {
            offset += column < 0 ? 0 : ESTIMATE_SLOPE * rows.get(row, column);
        }
        return offset;
    }

    /** The forward pass, on encoded rows. */
    Output apply(Tensor x) {
        Tape tape = x.tape();
        int cut = 2 * scaled.length;
        Tensor hidden = first.apply(selectColumns(x, 0, cut));
        if (terms.length > 0) {
            Tensor decoders = tanh(times(selectColumns(x, cut, cut + terms.length), tape.of(diagonals)));
            hidden = plus(hidden, times(decoders, tape.of(decoded)));
        }
        Tensor summary = leakyRelu(second.apply(dropout(leakyRelu(hidden), DROPOUT)));
        Tensor logits = last.apply(summary);
        return new Output(summary, hasOffset() ? plus(logits, selectColumns(x, x.columns() - 1, x.columns())) : logits);
    }
}
