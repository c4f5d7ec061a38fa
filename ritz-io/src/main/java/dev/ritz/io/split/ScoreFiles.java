package dev.ritz.io.split;

import dev.ritz.evaluate.ListedScores;
import dev.ritz.evaluate.Split;
import dev.ritz.graph.Network;
import dev.ritz.io.NamePairs;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Reads another program's {@code source,target,score}, matched to a split by name. */
public final class ScoreFiles {
    private ScoreFiles() {}

    public static ListedScores read(String name, Path file, Network network, Split split, Progress progress) {
        NamePairs table = NamePairs.readScored(file, network, progress);
        double[] scores =
                IntStream.range(0, table.size()).mapToDouble(table::score).toArray();
        return new ListedScores(name, file.toString(), PairLookup.all(table, split.names()), scores, split);
    }
}
