package dev.ritz.bench.pretrain;

import dev.ritz.bench.DataSets;
import dev.ritz.graph.Network;
import dev.ritz.model.Setting;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.model.plus.PretrainedFile;
import dev.ritz.model.plus.Pretraining;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pretrain", description = "Remakes the default model's pretrained weights. It needs a heap of 12 GB.")
public final class PretrainCommand implements Callable<Integer> {
    /** No figure of the manual may be measured on these, nor on a graph that shares links with them. */
    private static final List<String> REAL = List.of("blogcatalog", "ca-astroph", "facebook-pages", "tolokers");

    /** The only one whose node features are words. */
    private static final String WITH_WORDS = "facebook-pages";

    private static final int FEWEST_LINKS = 20;

    @Parameters(paramLabel = "DATA", description = "The data folder.")
    private Path data;

    @Option(names = "--out", description = "Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("ritz-core/src/main/resources/dev/ritz/model/plus/pretrained.bin");

    @Option(names = "--generated", description = "Generated graphs. Default: ${DEFAULT-VALUE}.")
    private int generated = 400;

    @Option(names = "--samples", description = "Parts of each real graph. Default: ${DEFAULT-VALUE}.")
    private int samples = 50;

    @Option(names = "--seed")
    private long seed;

    @Override
    public Integer call() throws IOException {
        Job job = new Job(Runtime.getRuntime().availableProcessors(), Progress.SILENT);
        List<View> corpus =
                new ArrayList<>(job.map(generated, i -> GeneratedGraph.of(Hashing.random(seed, "generated " + i))));
        for (String name : REAL) {
            Network network = DataSets.read(data, name);
            View whole = View.of(name.equals(WITH_WORDS) ? network : network.withFeatures(null));
            corpus.add(whole);
            corpus.addAll(job.map(samples, i -> GraphSample.of(whole, Hashing.random(seed, name + i))));
        }
        corpus.removeIf(view -> view.linkCount() < FEWEST_LINKS || view.graph().isComplete());
        System.out.printf(
                Locale.ROOT,
                "%d graphs, %d links%n",
                corpus.size(),
                corpus.stream().mapToLong(View::linkCount).sum());
        LlwlcPlus model = LlwlcPlus.defaults();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PretrainedFile.write(
                new Pretraining(model.with(model.settings().withDefault(Setting.SEED, seed)), job).on(corpus), bytes);
        Files.write(out, bytes.toByteArray());
        return 0;
    }
}
