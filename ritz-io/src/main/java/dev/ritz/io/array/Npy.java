package dev.ritz.io.array;

import dev.ritz.io.text.Archive;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Place;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** NumPy's {@code .npy} files of real numbers, versions 1 to 3, and {@code .npz} archives of them. */
public final class Npy {
    private static final String MAGIC = "\223NUMPY";
    private static final int ALIGNMENT = 64;
    private static final int LONGEST_HEADER = 1 << 16;
    private static final int MOST_BYTES = Integer.MAX_VALUE - 16;
    private static final Pattern TYPE = Pattern.compile("'descr': *'([<>|=])(\\w{1,9})'");
    private static final Pattern FORTRAN = Pattern.compile("'fortran_order': *(True|False)");
    private static final Pattern SHAPE = Pattern.compile("'shape': *\\(((?:\\d{1,9}L?(?:, *|(?=\\)))){0,32})\\)");
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    private Npy() {}

    public static boolean recognises(Input input) {
        return input.startsWith(MAGIC);
    }

    public static NumericArray read(Path file) {
        return Input.read(file, input -> read(input.bytes(), input.place()));
    }

    /** Those of the named arrays that an {@code .npz} file has. */
    public static Map<String, NumericArray> readArchive(Path file, Collection<String> names) {
        return Input.read(
                file,
                input -> input.asFile(zip -> Archive.read(zip, input.place(), archive -> {
                    Map<String, NumericArray> arrays = new HashMap<>();
                    for (String name : names) {
                        if (archive.names().contains(name + ".npy")) {
                            arrays.put(name, archive.entry(name + ".npy", bytes -> read(bytes, input.place())));
                        }
                    }
                    return arrays;
                })));
    }

    public static NumericArray read(InputStream bytes, Place place) throws IOException {
        String start = new String(bytes.readNBytes(MAGIC.length() + 2), StandardCharsets.ISO_8859_1);
        if (start.length() < MAGIC.length() + 2 || !start.startsWith(MAGIC)) {
            throw place.bad("this is not a NumPy .npy file");
        }
        long headerLength = readLength(bytes, start.charAt(MAGIC.length()) == 1 ? 2 : 4);
        String header = headerLength > LONGEST_HEADER
                ? ""
                : new String(exactly(bytes, (int) headerLength), StandardCharsets.ISO_8859_1);
        Matcher typeName = TYPE.matcher(header);
        Matcher fortran = FORTRAN.matcher(header);
        Matcher sizes = SHAPE.matcher(header);
        if (!typeName.find() || !fortran.find() || !sizes.find()) {
            throw place.bad("its header does not describe an array of real numbers within the limit of 2 GB");
        }
        ElementType type = ElementType.of(typeName.group(2), place);
        int[] shape = DIGITS.matcher(sizes.group(1))
                .results()
                .map(MatchResult::group)
                .mapToInt(Integer::parseInt)
                .toArray();
        double byteCount = Arrays.stream(shape).asDoubleStream().reduce(type.size(), (a, b) -> a * b);
        if (byteCount > MOST_BYTES) {
            throw place.bad("it declares an array of shape (" + sizes.group(1) + "), beyond the limit of 2 GB");
        }
        ByteBuffer data = ByteBuffer.wrap(exactly(bytes, (int) byteCount))
                .order(typeName.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        if (bytes.read() >= 0) {
            throw place.bad("there is more data than an array of shape (" + sizes.group(1) + ") holds");
        }
        return NumericArray.packed(place, type, data, shape, fortran.group(1).equals("True"));
    }

    /** Writes doubles in row-major order. */
    public static void write(double[] values, int[] shape, OutputStream out) throws IOException {
        writeHeader("<f8", shape, out);
        ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(values.length, Double.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN);
        bytes.asDoubleBuffer().put(values);
        out.write(bytes.array());
    }

    /** Starts a file of version 1, whose elements of a type such as {@code <f4} follow in row-major order. */
    public static void writeHeader(String type, int[] shape, OutputStream out) throws IOException {
        String sizes = Arrays.stream(shape).mapToObj(size -> size + ",").collect(Collectors.joining(" "));
        String fields = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + sizes + "), }";
        int preamble = MAGIC.length() + 2 + Short.BYTES;
        String header = fields + " ".repeat(Math.floorMod(-(preamble + fields.length() + 1), ALIGNMENT)) + "\n";
        ByteBuffer bytes = ByteBuffer.allocate(preamble + header.length())
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((MAGIC + "\1\0").getBytes(StandardCharsets.ISO_8859_1))
                .putShort((short) header.length())
                .put(header.getBytes(StandardCharsets.ISO_8859_1));
        out.write(bytes.array());
    }

    /** A little-endian count of so many bytes. Only one of eight can be negative. */
    static long readLength(InputStream bytes, int size) throws IOException {
        return ByteBuffer.wrap(Arrays.copyOf(exactly(bytes, size), Long.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getLong();
    }

    /** Memory is taken as the bytes arrive, so a false count costs nothing. */
    static byte[] exactly(InputStream bytes, int count) throws IOException {
        byte[] read = bytes.readNBytes(count);
        if (read.length < count) {
            throw new EOFException();
        }
        return read;
    }
}
