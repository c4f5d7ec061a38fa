package dev.ritz.model.plus;

import static java.util.Objects.requireNonNull;

import dev.ritz.kernel.Matrix;
import dev.ritz.model.Task;
import dev.ritz.nn.Weights;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Pretrained weights as the jar holds them: the named lists and matrices of each task, in the encoding of {@link DataOutputStream}.
 * It is not a model file, since loading a JSON parser would take longer than answering about a small graph.
 */
public final class PretrainedFile {
    private static final List<Task> TASKS = List.of(Task.SCORE, Task.SUGGEST);

    private PretrainedFile() {}

    public static void write(Pretrained pretrained, OutputStream stream) throws IOException {
        DataOutputStream out = new DataOutputStream(stream);
        for (Task task : TASKS) {
            Weights weights = requireNonNull(pretrained.byTask().get(task));
            out.writeInt(weights.lists().size());
            for (Map.Entry<String, List<String>> list : weights.lists().entrySet()) {
                out.writeUTF(list.getKey());
                out.writeUTF(String.join("\n", list.getValue()));
            }
            out.writeInt(weights.matrices().size());
            for (Map.Entry<String, Matrix> named : weights.matrices().entrySet()) {
                out.writeUTF(named.getKey());
                out.writeInt(named.getValue().rows());
                out.writeInt(named.getValue().columns());
                for (float value : named.getValue().values()) {
                    out.writeFloat(value);
                }
            }
        }
    }

    static Pretrained read(InputStream stream) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(stream.readAllBytes()));
        Map<Task, Weights> byTask = new EnumMap<>(Task.class);
        for (Task task : TASKS) {
            SortedMap<String, List<String>> lists = new TreeMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                lists.put(in.readUTF(), in.readUTF().lines().toList());
            }
            SortedMap<String, Matrix> matrices = new TreeMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                String name = in.readUTF();
                Matrix matrix = new Matrix(in.readInt(), in.readInt());
                ByteBuffer.wrap(in.readNBytes(Float.BYTES * matrix.values().length))
                        .asFloatBuffer()
                        .get(matrix.values());
                matrices.put(name, matrix);
            }
            byTask.put(task, new Weights(matrices, lists));
        }
        return new Pretrained(byTask);
    }
}
