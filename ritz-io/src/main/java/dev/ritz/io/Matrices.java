package dev.ritz.io;

import dev.ritz.io.array.CoordinateMatrix;
import dev.ritz.io.array.MatrixMarket;
import dev.ritz.io.array.Npy;
import dev.ritz.io.text.Input;
import java.io.IOException;
import java.nio.file.Path;

/** Reads a matrix of finite numbers in double precision, from MatrixMarket or NumPy's {@code .npy}. */
public final class Matrices {
    private Matrices() {}

    /** All entries that are not zero, in both triangles of a symmetric matrix. */
    public static CoordinateMatrix read(Path file) {
        return Input.read(file, Matrices::read);
    }

    static boolean recognises(Input input) {
        return MatrixMarket.recognises(input) || Npy.recognises(input);
    }

    static CoordinateMatrix read(Input input) throws IOException {
        return Npy.recognises(input)
                ? Npy.read(input.bytes(), input.place()).toMatrix()
                : new MatrixMarket(input).read();
    }
}
