package dev.ritz.io.split;

import dev.ritz.evaluate.TypedSplit;
import dev.ritz.graph.Network;
import dev.ritz.io.NamePairs;
import dev.ritz.support.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The usual folder of a knowledge graph's benchmark: tables of triples named train, valid and test. */
public record TripleFolder(Path train, Optional<Path> validation, Path test) {
    public static Optional<TripleFolder> in(Path folder) {
        if (!Files.isDirectory(folder) || Files.exists(folder.resolve(Manifest.FILE))) {
            return Optional.empty();
        }
        return file(folder, "train")
                .flatMap(train -> file(folder, "test")
                        .map(test ->
                                new TripleFolder(train, file(folder, "valid").or(() -> file(folder, "dev")), test)));
    }

    private static Optional<Path> file(Path folder, String part) {
        return Stream.of("", ".txt", ".tsv", ".csv")
                .flatMap(extension -> Stream.of(part + extension, part + extension + ".gz"))
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** With the network that was read from {@link #train}. */
    public TypedSplit split(Network trained, Progress progress) {
        return TypedSplit.supplied(
                trained,
                validation.map(file -> links(file, trained, progress)).orElse(List.of()),
                links(test, trained, progress),
                progress);
    }

    private static List<List<String>> links(Path file, Network about, Progress progress) {
        return NamePairs.read(file, about, progress).pairs().stream()
                .map(pair -> List.of(pair.source(), pair.type(), pair.target()))
                .toList();
    }
}
