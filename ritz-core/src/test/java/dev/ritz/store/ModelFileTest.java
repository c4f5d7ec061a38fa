package dev.ritz.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.LinkModel;
import dev.ritz.NodePair;
import dev.ritz.Query;
import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.Table;
import dev.ritz.model.Setting;
import dev.ritz.model.Trainer;
import dev.ritz.model.llwlc.Llwlc;
import dev.ritz.store.archive.Safetensors;
import dev.ritz.subgraph.ConstraintRule;
import dev.ritz.suggest.Predictor;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import dev.ritz.testing.Named;
import dev.ritz.testing.TestGraphs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ModelFileTest {
    private static final Network NETWORK = Named.of(TestGraphs.random(18, 52, 1));
    private static final List<NodePair> PAIRS = List.of(new NodePair("n0", "n1"), new NodePair("n9", "n4"));

    @TempDir
    Path folder;

    private static LinkModel train(Trainer trainer) {
        boolean hasEpochs = trainer.settings().understands(Setting.EPOCHS.name());
        return Ritz.train(NETWORK, hasEpochs ? trainer.with(Setting.EPOCHS, 1) : trainer, Job.SERIAL);
    }

    private Path saved(LinkModel model, String name) {
        Path file = folder.resolve(name);
        model.save(file);
        return file;
    }

    @ParameterizedTest
    @MethodSource("dev.ritz.testing.Knowledge#modelsOfPlainLinks")
    void everyModelAnswersTheSameOnceSaved(String name) {
        LinkModel model = train(Catalog.named(name));
        Path file = saved(model, "first.ritz");
        LinkModel loaded = Ritz.load(file, Job.SERIAL);
        assertThat(loaded.name()).isEqualTo(name);
        assertThat(loaded.suggest("n3", 5)).hasSize(5).isEqualTo(model.suggest("n3", 5));
        assertThat(loaded.score(PAIRS)).isEqualTo(model.score(PAIRS));
        assertThat(saved(loaded, "second.ritz")).hasSameBinaryContentAs(file);
    }

    @Test
    void whatIsDearToComputeIsKeptAndAnswersAsIfComputedAgain() {
        Predictor opened = ModelFile.read(saved(train(Catalog.named("llwlc-plus")), "kept.ritz"));
        Set<String> kept = opened.tables().byName().keySet();
        assertThat(kept).containsExactly("decoder-6", "peers-32-8000");
        Predictor afresh = new Predictor(opened.network(), opened.fit());
        assertThat(opened.ranker(Job.SERIAL).top(3, 5, target -> true).scores())
                .isEqualTo(afresh.ranker(Job.SERIAL).top(3, 5, target -> true).scores());
        assertThat(afresh.tables().byName().keySet()).isEqualTo(kept);
    }

    @Test
    void aTableIsOneRangeOfTheFile() throws IOException {
        Path file = saved(train(Catalog.named("llwlc-plus")), "stored.ritz");
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path table = zip.getPath("tables/decoder-6.safetensors");
            assertThat(Files.getAttribute(table, "zip:method")).isEqualTo(ZipEntry.STORED);
            assertThat(Files.readAllBytes(file)).containsSequence(Files.readAllBytes(table));
        }
    }

    @Test
    void sidesWeightsTimesAndLabelsSurvive() {
        Network network = NetworkBuilder.twoSided()
                .addLink("1", "1", 2.5, 1e9 + 0.5)
                .addLink("1", "1", 1, 2e9)
                .addLink("é\"😀", "2", -1, 3)
                .build()
                .withLabels(List.of("a", "", "c", "d"));
        Network back = Ritz.load(saved(Ritz.train(network), "m.ritz")).network();
        assertThat(back)
                .usingRecursiveComparison()
                .ignoringFieldsOfTypes(Lazy.class)
                .isEqualTo(network);
    }

    @Test
    void aCutOrAlteredFileIsRefusedByNameOrAnswersTheSame() throws IOException {
        LinkModel model = train(Catalog.named("ra"));
        byte[] whole = Files.readAllBytes(saved(model, "whole.ritz"));
        Path file = folder.resolve("broken.ritz");
        SplittableRandom random = new SplittableRandom(0);
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            byte[] bytes = Arrays.copyOf(whole, round % 10 == 0 ? random.nextInt(1, whole.length) : whole.length);
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
            Files.write(file, bytes);
            try {
                assertThat(Ritz.load(file).suggest(Query.forAll())).isEqualTo(model.suggest(Query.forAll()));
            } catch (BadInputException e) {
                assertThat(e).hasMessageContaining("broken.ritz is damaged");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(150);
    }

    private Path edited(String entry, String from, String to) throws IOException {
        Path file = saved(train(Catalog.named("ra")), "edited.ritz");
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Files.writeString(
                    zip.getPath(entry), Files.readString(zip.getPath(entry)).replace(from, to));
        }
        return file;
    }

    @Test
    void aNewerFormatAnUnknownModelAndAnotherGraphAreEachNamed() {
        assertThatThrownBy(() -> Ritz.load(edited("manifest.json", "\"format\":2", "\"format\":3,\"more\":0")))
                .hasMessageContainingAll("edited.ritz", "format 3", "newer Ritz");
        assertThatThrownBy(() -> Ritz.load(edited("manifest.json", "\"ra\"", "\"oracle\"")))
                .hasMessageContainingAll("edited.ritz", "no model named oracle");
        assertThatThrownBy(() -> Ritz.load(edited("manifest.json", "\"digest\":\"", "\"digest\":\"0")))
                .hasMessageContainingAll("edited.ritz", "not the one that it was trained on");
    }

    @Test
    void aModelWithAProgramsOwnCodeIsNotSaved() {
        LinkModel model = train(Llwlc.defaults().withOwnConstraints(ConstraintRule.none()));
        assertThatThrownBy(() -> saved(model, "own.ritz")).hasMessageContaining("own code");
        assertThat(folder).isEmptyDirectory();
    }

    private static byte[] safetensors(String header, float... values) {
        ByteBuffer bytes =
                ByteBuffer.allocate(8 + header.length() + 4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putLong(header.length()).put(header.getBytes(StandardCharsets.US_ASCII));
        bytes.asFloatBuffer().put(values);
        return bytes.array();
    }

    @Test
    void arraysFollowTheSafetensorsLayout() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Safetensors.write(Table.EMPTY.with("w", new Matrix(1, 2, new float[] {1, -2})), out);
        assertThat(out.toByteArray())
                .isEqualTo(safetensors("{\"w\":{\"data_offsets\":[0,8],\"dtype\":\"F32\",\"shape\":[1,2]}}", 1, -2));
    }

    @Test
    void aDeclaredSizeBeyondTheFileAllocatesNothing() {
        byte[] bytes =
                safetensors("{\"w\":{\"data_offsets\":[0,8000000000],\"dtype\":\"F32\",\"shape\":[2000000000]}}");
        assertThatThrownBy(() -> Safetensors.read(new ByteArrayInputStream(bytes), bytes.length))
                .hasMessageContaining("out of place");
    }
}
