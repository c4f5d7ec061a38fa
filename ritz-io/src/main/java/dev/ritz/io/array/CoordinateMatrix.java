package dev.ritz.io.array;

import dev.ritz.kernel.SparseMatrix;
import java.util.Arrays;

/**
 * A matrix of doubles as a list of entries, counted from 0, in no order. Entries at one position add up. The arrays are
 * shared, and must not change.
 */
public record CoordinateMatrix(int rows, int columns, int[] entryRows, int[] entryColumns, double[] values) {
    public int entryCount() {
        return values.length;
    }

    /** In single precision, with each row's columns ascending and no zeros. */
    public SparseMatrix toSparse() {
        int[] starts = new int[rows + 1];
        for (int row : entryRows) {
            starts[row + 1]++;
        }
        for (int row = 0; row < rows; row++) {
            starts[row + 1] += starts[row];
        }
        long[] columnAndEntry = new long[entryCount()];
        int[] next = starts.clone();
        for (int entry = 0; entry < entryCount(); entry++) {
            columnAndEntry[next[entryRows[entry]]++] = (long) entryColumns[entry] << 32 | entry;
        }
        SparseMatrix.Builder sparse = new SparseMatrix.Builder(columns);
        for (int row = 0; row < rows; row++) {
            Arrays.sort(columnAndEntry, starts[row], starts[row + 1]);
            int at = starts[row];
            while (at < starts[row + 1]) {
                int column = entryColumns[(int) columnAndEntry[at]];
                double sum = 0;
                while (at < starts[row + 1] && entryColumns[(int) columnAndEntry[at]] == column) {
                    sum += values[(int) columnAndEntry[at++]];
                }
                if ((float) sum != 0) {
                    sparse.add(column, (float) sum);
                }
            }
            sparse.endRow();
        }
        return sparse.build();
    }
}
