package dev.ritz.io.split;

import dev.ritz.evaluate.Partition;
import dev.ritz.evaluate.Protocol;
import dev.ritz.evaluate.Questions;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.io.NamePairs;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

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
            SplitFolder alone = new SplitFolder(path, whole, progress);
            Questions test = Questions.ranked(alone.outsideTraining(alone.rankable(path), path));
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
        Path testFile = SplitFile.TEST
                .findIn(folder)
                .orElseThrow(() -> Place.of(folder).bad("a split needs a test.csv, and there is none"));
        Pairs nonLinks = pairs(SplitFile.TEST_NEGATIVE).orElse(Pairs.NONE);
        Optional<Pairs> training = pairs(SplitFile.TRAIN);
        BiFunction<Pairs, Path, Pairs> asked = training.isPresent() ? (links, file) -> links : this::outsideTraining;
        Pairs listed = nonLinks.size() == 0 ? rankable(testFile) : someOf(pairs(testFile), testFile);
        Questions test = Questions.shared(asked.apply(listed, testFile), nonLinks);
        Partition partition = Partition.of(test);
        Pairs validation = SplitFile.VALID
                .findIn(folder)
                .map(file -> asked.apply(pairs(file), file))
                .orElse(Pairs.NONE);
        if (validation.size() > 0) {
            Pairs others =
                    test.ranked() ? Pairs.NONE : pairs(SplitFile.VALID_NEGATIVE).orElse(Pairs.NONE);
            if (!test.ranked() && others.size() == 0) {
                throw Place.of(folder)
                        .bad("the validation links need non-links, as the test links have; add valid-negative.csv");
            }
            partition = partition.withValidation(Questions.shared(validation, others), validationVisible);
        }
        if (training.isEmpty()) {
            progress.note(Place.of(folder)
                    .say("there is no train.csv, so models learn from every link that is not asked about"));
        }
        return training.map(partition::withTraining).orElse(partition);
    }

    /**
     * The links to ask about, where no table lists the training links. A graph that has all of them is the whole
     * graph, and they are to be hidden. One that lacks some is the training set, and those that it has are repeats.
     */
    private Pairs outsideTraining(Pairs listed, Path file) {
        Graph graph = network.graph();
        Pairs seen = listed.filter(i -> graph.hasLink(listed.source(i), listed.target(i)));
        if (seen.size() == 0) {
            return listed;
        }
        Place place = Place.of(file);
        if (seen.size() == listed.size()) {
            progress.note(place.say("the graph has all of its links, so they are hidden from training"));
            return listed;
        }
        long count = IntStream.range(0, seen.size())
                .mapToLong(i -> graph.canonical(seen.source(i), seen.target(i)))
                .distinct()
                .count();
        progress.note(place.say("left out " + Phrases.count(count, "link")
                + " that the graph has already; such links stay in training and are not tested"));
        return listed.filter(i -> !graph.hasLink(listed.source(i), listed.target(i)));
    }

    /** Later links often bring new nodes, which no ranking could have named. */
    private Pairs rankable(Path file) {
        NamePairs table = NamePairs.read(file, network, progress);
        Pairs named = PairLookup.known(table, network.names());
        Pairs known = named.filter(i -> named.source(i) != named.target(i));
        if (known.size() < table.size()) {
            progress.note(Place.of(file)
                    .say("left out " + Phrases.count(table.size() - known.size(), "row")
                            + " with a loop, or with a node that the graph lacks"));
        }
        return someOf(known, file);
    }

    private static Pairs someOf(Pairs links, Path file) {
        if (links.size() == 0) {
            throw Place.of(file).bad("it has no link between nodes of the graph");
        }
        return links;
    }

    private Optional<Pairs> pairs(SplitFile table) {
        return table.findIn(folder).map(this::pairs);
    }

    private Pairs pairs(Path file) {
        return PairLookup.all(NamePairs.read(file, network, progress), network.names());
    }
}
