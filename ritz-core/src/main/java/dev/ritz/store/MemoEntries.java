package dev.ritz.store;

import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.sampling.Memo;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.Deflater;

/** A memo's part of a model file. What is absent from it is computed when it is needed. */
final class MemoEntries {
    private static final String DENSE = "memo.safetensors";
    /** Each sparse matrix, which has a row and a column for each node, is an entry in this folder. */
    private static final String SPARSE = "memo/";

    private static final String EXTENSION = ".safetensors";

    private MemoEntries() {}

    static void write(Memo memo, Entries.Writer out) throws IOException {
        // These numbers hardly pack, and unpacking them would be most of the time that opening takes.
        out.zip().setLevel(Deflater.NO_COMPRESSION);
        Safetensors dense = new Safetensors();
        memo.allDense().forEach(dense::put);
        out.tensors(DENSE, dense);
        for (Map.Entry<String, SparseMatrix> named : memo.allSparse().entrySet()) {
            out.tensors(SPARSE + named.getKey() + EXTENSION, SparseTensors.of(named.getValue()));
        }
    }

    static Memo read(Entries.Reader in, int nodeCount) throws IOException {
        Map<String, Matrix> dense = in.has(DENSE) ? in.tensors(DENSE).matrices() : Map.of();
        Map<String, SparseMatrix> sparse = new HashMap<>();
        for (String entry : in.namesFrom(SPARSE)) {
            sparse.put(
                    entry.substring(SPARSE.length(), entry.length() - EXTENSION.length()),
                    SparseTensors.read(in.tensors(entry), nodeCount));
        }
        return new Memo(dense, sparse);
    }
}
