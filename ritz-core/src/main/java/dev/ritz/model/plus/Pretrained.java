package dev.ritz.model.plus;

import static java.util.Objects.requireNonNull;

import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeaturePlan;
import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.Task;
import dev.ritz.nn.Weights;
import dev.ritz.support.Lazy;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The networks that {@link Pretraining} made, from which those of one graph start. */
public record Pretrained(Map<Task, Weights> byTask) {
    /** The list in a task's weights of the extractors that some graph of the corpus had. */
    static final String EXTRACTORS = "extractors";

    private static final Lazy<Pretrained> SHIPPED = new Lazy<>();

    /** Those in the jar, which {@code ritz-bench/run pretrain} makes. */
    static Pretrained shipped() {
        return SHIPPED.get(() -> {
            try (InputStream in = requireNonNull(Pretrained.class.getResourceAsStream("pretrained.bin"))) {
                return PretrainedFile.read(in);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Whether the task's networks have learned from every extractor of a plan. */
    boolean knows(Task task, FeaturePlan plan) {
        return requireNonNull(byTask.get(task)).list(EXTRACTORS).containsAll(plan.extractorIds());
    }

    /**
     * One network for one graph. It reads that graph's features, on their scale among its examples, and the summary of the
     * graph is folded into its first bias. A feature that pretraining has not seen starts with no effect.
     */
    Weights start(Task task, String name, Graph graph, List<Feature> features, List<Example> examples) {
        Weights general = requireNonNull(byTask.get(task));
        Weights own = FeatureNetwork.inputs(name, features, examples);
        Matrix first = general.get(name + ".first.weight");
        int width = first.columns();
        Matrix byInput = rowsOf(
                own.list(name + ".inputs"),
                general.list(name + ".inputs"),
                new Matrix(first.rows() / 2, 2 * width, first.values()));
        Matrix bias = general.get(name + ".first.bias").copy();
        float[] summary = GraphSummary.of(graph, examples);
        for (int i = 0; i < summary.length * width; i++) {
            bias.values()[i % width] += summary[i / width] * first.values()[i];
        }
        List<String> terms = own.list(name + ".terms");
        Matrix diagonals = general.get(name + ".diagonals");
        SortedMap<String, Matrix> matrices = new TreeMap<>(general.matrices().subMap(name + ".", name + "/"));
        matrices.put(name + ".first.weight", new Matrix(2 * byInput.rows(), width, byInput.values()));
        matrices.put(name + ".first.bias", bias);
        matrices.put(
                name + ".diagonals",
                terms.isEmpty()
                        ? new Matrix(1, diagonals.columns())
                        : rowsOf(terms, general.list(name + ".terms"), diagonals));
        return own.with(matrices);
    }

    /** The rows of some ids, from a matrix with a row for each of {@code present}. An absent one is zero. */
    static Matrix rowsOf(List<String> wanted, List<String> present, Matrix matrix) {
        int[] rows = wanted.stream().mapToInt(present::indexOf).toArray();
        return Matrix.of(rows.length, matrix.columns(), (i, j) -> rows[i] < 0 ? 0 : matrix.get(rows[i], j));
    }
}
