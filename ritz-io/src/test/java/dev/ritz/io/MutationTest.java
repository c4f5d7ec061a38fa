package dev.ritz.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.io.array.Pickles;
import dev.ritz.support.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A damaged file gives a graph or a refusal of one line, never another exception or a hang. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MutationTest {
    private static final int MUTANTS = Integer.getInteger("ritz.mutants", 40);
    private static final String SHEET = "xl/worksheets/sheet1.xml";
    private static final List<String> INSERTS = List.of(
            "\"",
            ",",
            "\n",
            " ",
            "\t",
            "#",
            "%",
            "*",
            "-",
            "0",
            "99999999",
            "99999999999",
            "[",
            "]",
            "<",
            ">",
            "&",
            "{",
            "1e999",
            "<!DOCTYPE a [");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pandas.csv",
                "pandas.xlsx",
                "snappy.parquet",
                "zstd.parquet",
                "typed.parquet",
                "none.parquet",
                "networkx.edgelist",
                "networkx.graphml",
                "networkx.gexf",
                "networkx.gml",
                "networkx.net",
                "networkx.json",
                "cytoscape.json",
                "lz4.parquet",
                "sparse.mtx",
                "dense.mtx",
                "ring.g6"
            })
    void graphs(String name) throws IOException {
        mutate(Files.readAllBytes(Read.WRITTEN.resolve(name)), name, Networks::read);
    }

    @ParameterizedTest
    @EnumSource(names = {"EXCEL_IN_EUROPE", "TSV_IN_UTF_16", "R_TABLE", "NEO4J_GZIP", "PAJEK"})
    void dialects(Dialect dialect) throws IOException {
        byte[] valid = dialect.write(
                List.of("a", "b, \"c\"", "7"), List.of(new Dialect.Link(0, 1, 1.5), new Dialect.Link(1, 2, 2)));
        mutate(valid, "links", Networks::read);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"source\":\"a\",\"target\":\"b\",\"weight\":1.5}\n{\"source\":\"b\",\"target\":7,\"weight\":2}\n",
                "[{\"source\":\"a\",\"target\":\"b\",\"tags\":[1]},{\"source\":\"b\",\"target\":7}]",
                "{\"nodes\":[{\"name\":\"a\"},{\"name\":\"b\"}],\"links\":[{\"source\":0,\"target\":1}]}",
                "<a:a> <a:p> _:b .\n_:b <a:p> \"x\"@en .\n_:b <a:p> <a:\\u00e9> .\n",
                "a b {'time': datetime.datetime(2024, 1, 5, 9, 0, tzinfo=tzoffset(None, 3600)), 'weight': np.float64(2)}\n",
                "3 3 2\n1 2\n2 3\n"
            })
    void texts(String text) {
        mutate(text.getBytes(StandardCharsets.UTF_8), "links", Networks::read);
    }

    /** Damage to the zip itself never gets past its checksums. */
    @Test
    void sheetsInsideAWorkbook() throws IOException {
        Path book = Read.write(folder.resolve("book.xlsx"), Files.readAllBytes(Read.WRITTEN.resolve("pandas.xlsx")));
        byte[] valid;
        try (FileSystem zip = FileSystems.newFileSystem(book)) {
            valid = Files.readAllBytes(zip.getPath(SHEET));
        }
        mutate(valid, "sheet.xml", sheet -> {
            try (FileSystem zip = FileSystems.newFileSystem(book)) {
                Files.copy(sheet, zip.getPath(SHEET), StandardCopyOption.REPLACE_EXISTING);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            Networks.read(book);
        });
    }

    @Test
    void nodeFiles() throws IOException {
        Path links = Read.write(folder.resolve("links.csv"), "0,1\n");
        Consumer<Path> read =
                file -> Networks.read(links, ReadOptions.defaults().withNodes(file));
        mutate(
                "id,n,day,text\n0,1.5,2024-01-31,a b c d\n1,,2024-02-01,b c d e\n".getBytes(StandardCharsets.UTF_8),
                "nodes.csv",
                read);
        for (String name : List.of("f8.npy", "sparse.mtx")) {
            mutate(Files.readAllBytes(Read.WRITTEN.resolve(name)), name, read);
        }
    }

    @Test
    void pickles() throws IOException {
        mutate(Files.readAllBytes(Read.WRITTEN.resolve("planetoid/ind.cora.graph")), "graph", Pickles::readLists);
        mutate(
                Files.readAllBytes(Read.WRITTEN.resolve("planetoid/ind.cora.tx")),
                "tx",
                file -> Pickles.readSparseMatrix(file).toSparse());
        for (String name :
                List.of("legacy-tensors.pt", "ogbl_collab/split/time/test.pt", "ogbl_vessel/split/spatial/train.pt")) {
            mutate(
                    Files.readAllBytes(Read.WRITTEN.resolve(name)),
                    "part.pt",
                    file -> Pickles.readTorch(file).values().forEach(array -> array.toMatrix()));
        }
    }

    private void mutate(byte[] valid, String name, Consumer<Path> read) {
        Random random = new Random(name.hashCode());
        Path file = Read.write(folder.resolve(name), valid);
        read.accept(file);
        int refused = 0;
        for (int trial = 0; trial < MUTANTS; trial++) {
            Read.write(file, random.nextBoolean() ? mutant(valid, random) : mutant(mutant(valid, random), random));
            try {
                read.accept(file);
            } catch (BadInputException e) {
                assertThat(e.getMessage()).hasLineCount(1).endsWith(".");
                refused++;
            } catch (RuntimeException | OutOfMemoryError e) {
                throw new AssertionError("Mutant " + trial + " of " + name + ": " + e, e);
            }
        }
        assertThat(refused).isPositive();
    }

    private static byte[] mutant(byte[] bytes, Random random) {
        int at = random.nextInt(bytes.length + 1);
        int end = Math.min(bytes.length, at + 1 + random.nextInt(12));
        ByteArrayOutputStream mutant = new ByteArrayOutputStream();
        mutant.write(bytes, 0, at);
        int resume = switch (random.nextInt(6)) {
            case 0 -> bytes.length;
            case 1 -> end;
            case 2 -> Math.max(0, 2 * at - end);
            case 3 -> {
                mutant.writeBytes(INSERTS.get(random.nextInt(INSERTS.size())).getBytes(StandardCharsets.UTF_8));
                yield at;
            }
            default -> {
                mutant.write(random.nextInt(random.nextBoolean() ? 128 : 256));
                yield Math.min(bytes.length, at + 1);
            }
        };
        mutant.write(bytes, resume, bytes.length - resume);
        return mutant.toByteArray();
    }
}
