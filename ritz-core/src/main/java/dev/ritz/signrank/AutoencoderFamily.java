package dev.ritz.signrank;

import dev.ritz.graph.Graph;
import dev.ritz.model.Settings;
import dev.ritz.model.autoencoder.Architecture;
import dev.ritz.model.autoencoder.Autoencoder;
import dev.ritz.model.autoencoder.Inputs;
import dev.ritz.model.autoencoder.Narrowing;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Weights;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An auto-encoder with X = I, since with shared features two nodes could be given one vector. */
final class AutoencoderFamily implements Family {
    private static final int HIDDEN_STEP = 32;
    /** Over the number of nodes: W₁ moves all their vectors at once, where a row of W₀ moves a few. */
    private static final double SHARED_STRIDE = 0.3;
    /** Likewise. A diagonal multiplies products of vectors, and is stiffer still. */
    private static final double DIAGONAL_STRIDE = 0.03;
    /** Plain inner products need long vectors, which W₁ must be free to grow. */
    private static final double PLAIN_SHARED_STRIDE = 10;
    /**
     * Many plain inner products can all be negative only if they are small, so a margin of 1 can trap a fit near Z = 0.
     * Around a hub the wide margin does better, so tries take turns.
     */
    private static final float NARROW_MARGIN = 0.1f;

    private final Architecture architecture;
    private final Settings settings;
    private final Inputs inputs;
    private final Graph graph;
    private final Job job;
    /** By size. A search stops trying at the first faithful fit, so these are its weights. */
    private final Map<Integer, Parameters> lastTries = new HashMap<>();

    AutoencoderFamily(Architecture architecture, Settings settings, Graph graph, Job job) {
        this.architecture = architecture;
        this.settings = settings;
        inputs = Inputs.featureless(graph);
        this.graph = graph;
        this.job = job;
    }

    @Override
    public Fit fit(int latentDimension, int attempt, @Nullable Fit larger) {
        long seed = Hashing.of(settings.seed(), latentDimension, attempt);
        Weights start = larger == null ? null : narrowed(larger, latentDimension, attempt);
        Parameters parameters = start == null ? Parameters.fresh(seed) : Parameters.stored(start);
        // The hidden layer caps the rank of Z, so it is kept well above it.
        int hidden =
                start == null ? HIDDEN_STEP * (1 + 2 * latentDimension / HIDDEN_STEP) : Narrowing.hiddenWidth(start);
        Autoencoder model = architecture.build(parameters, inputs, hidden, latentDimension, settings);
        lastTries.put(latentDimension, parameters);
        boolean narrow = architecture.hasPlainDecoder() && attempt % 2 == 0;
        Descent descent = new Descent(graph, narrow ? NARROW_MARGIN : 1, job);
        return architecture == Architecture.VGAE
                ? descent.fitVariational(parameters, model, latentDimension, seed)
                : descent.fit(parameters, model, latentDimension, this::stride);
    }

    @Override
    public boolean startsFromLarger() {
        return Narrowing.appliesTo(architecture);
    }

    private @Nullable Weights narrowed(Fit larger, int latentDimension, int attempt) {
        Parameters before = lastTries.get(larger.latentDimension());
        if (before == null || !startsFromLarger()) {
            return null;
        }
        return new PrincipalAxes(larger.embedding())
                .projections(latentDimension).stream()
                        .limit(architecture.hasPlainDecoder() ? 1 : 2)
                        .skip(attempt)
                        .findFirst()
                        .map(projection -> Narrowing.apply(before.snapshot(), projection.map(), projection.negatives()))
                        .orElse(null);
    }

    private double stride(Parameter parameter) {
        if (Architecture.hasRowPerInput(parameter)) {
            return 1;
        }
        double shared = architecture.hasPlainDecoder() ? PLAIN_SHARED_STRIDE : SHARED_STRIDE;
        return (parameter.value().rows() == 1 ? DIAGONAL_STRIDE : shared)
                / inputs.adjacency().rows();
    }
}
