package dev.ritz.io.split;

import dev.ritz.evaluate.Partition;
import dev.ritz.evaluate.Protocol;
import dev.ritz.evaluate.Questions;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.io.NamePairs;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads a split from a folder of tables, of which only the test links must be there, or from that one table. */
final class SplitFolder {
    private final Path folder;
    private final Network network;
    private final Progress progress;

    private SplitFolder(Path folder, Network network, Progress progress) {
        this.folder = folder;
        this.network = network;
        this.progress = progress;
    }

    static SuppliedSplit read(Path path, Network whole, Progress progress) {
        if (!Files.isDirectory(path)) {
            Questions test = new SplitFolder(path, whole, progress).ranked(path);
            return new SuppliedSplit(whole, Partition.of(test), Protocol.RANKING, 0, null, null);
        }
        Manifest manifest = Manifest.read(path);
        Protocol protocol = Protocol.named(manifest.protocol());
        Network network = protocol.scope(whole);
        Partition partition = new SplitFolder(path, network, progress).partition(manifest.validationVisible());
        return new SuppliedSplit(
                network,
                partition,
                partition.test().ranked() ? Protocol.RANKING : protocol,
                manifest.seed(),
                null,
                null);
    }

    private Partition partition(boolean validationVisible) {
        Path testFile =
                SplitFile.TEST.findIn(folder).orElseThrow(() -> bad("a split needs a test.csv, and there is none"));
        Pairs nonLinks = pairs(SplitFile.TEST_NEGATIVE).orElse(Pairs.NONE);
        Questions test =
                nonLinks.size() == 0 ? ranked(testFile) : Questions.shared(someOf(pairs(testFile), testFile), nonLinks);
        Partition partition = Partition.of(test);
        Pairs validation = pairs(SplitFile.VALID).orElse(Pairs.NONE);
        if (validation.size() > 0) {
            Pairs others =
                    test.ranked() ? Pairs.NONE : pairs(SplitFile.VALID_NEGATIVE).orElse(Pairs.NONE);
            if (!test.ranked() && others.size() == 0) {
                throw bad("the validation links need non-links, as the test links have; add valid-negative.csv");
            }
            partition = partition.withValidation(Questions.shared(validation, others), validationVisible);
        }
        Optional<Pairs> training = pairs(SplitFile.TRAIN);
        if (training.isEmpty()) {
            progress.note(
                    place().say("there is no train.csv, so models learn from every link that is not asked about"));
        }
        return training.map(partition::withTraining).orElse(partition);
    }

    /** Later links often bring new nodes, which no ranking could have named. */
    private Questions ranked(Path file) {
        NamePairs table = NamePairs.read(file, progress);
        Pairs named = NamedPairs.known(table, network.names());
        Pairs known = named.filter(i -> named.source(i) != named.target(i));
        if (known.size() < table.size()) {
            progress.note(Place.of(file.toString())
                    .say("left out " + Phrases.count(table.size() - known.size(), "row")
                            + " with a loop, or with a node that the graph lacks"));
        }
        return Questions.ranked(someOf(known, file));
    }

    private static Pairs someOf(Pairs links, Path file) {
        if (links.size() == 0) {
            throw Place.of(file.toString()).bad("it has no link between nodes of the graph");
        }
        return links;
    }

    private Optional<Pairs> pairs(SplitFile table) {
        return table.findIn(folder).map(this::pairs);
    }

    private Pairs pairs(Path file) {
        return NamedPairs.all(NamePairs.read(file, progress), network.names());
    }

    private Place place() {
        return Place.of(folder.toString());
    }

    private RuntimeException bad(String clause) {
        return place().bad(clause);
    }
}
