package dev.ritz.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small graph of each kind that the pages have words for. */
enum PageGraph {
    /** One of its names would run if it were taken for HTML. */
    PLAIN("n1") {
        @Override
        List<Object> arguments(Workspace files) {
            List<String> links = new ArrayList<>(Workspace.communities());
            links.addAll(List.of("Zoe,n1", "Zoe,n2", "Zoë,n3", "null,n4", "null,n5"));
            links.replaceAll(row -> row.replaceAll("\\bn0\\b", HOSTILE));
            Stream<String> rows = IntStream.range(1, 30).mapToObj(i -> "n" + i + "," + (i % 2 == 0 ? "red" : "blue"));
            Path nodes = files.file(
                    "teams.csv", Stream.concat(Stream.of("node,team"), rows).toArray(String[]::new));
            return List.of(files.pairs("friends.csv", links), "--nodes", nodes, "--keep-column=team");
        }
    },
    TWO_SIDED("1") {
        @Override
        List<Object> arguments(Workspace files) {
            SplittableRandom random = new SplittableRandom(0);
            Stream<String> rows = IntStream.range(0, 400)
                    .filter(i -> random.nextDouble() < (i / 200 == i % 20 / 10 ? 0.6 : 0.05))
                    .mapToObj(i -> i / 20 + "," + i % 20);
            return List.of(
                    files.file(
                            "films.csv",
                            Stream.concat(Stream.of("userId,filmId"), rows).toArray(String[]::new)),
                    "--bipartite");
        }
    },
    TIMED("n15") {
        @Override
        List<Object> arguments(Workspace files) {
            SplittableRandom random = new SplittableRandom(0);
            Stream<String> rows = Workspace.communities().stream()
                    .map(pair -> pair + "," + LocalDate.of(2024, 1, 1).plusDays(random.nextInt(300)) + ","
                            + (1 + random.nextInt(5)));
            return List.of(
                    files.file(
                            "mail.csv",
                            Stream.concat(Stream.of("from,to,date,weight"), rows)
                                    .toArray(String[]::new)),
                    "--directed");
        }
    },
    TYPED("SFO") {
        @Override
        List<Object> arguments(Workspace files) {
            return List.of(Path.of("../examples/west.csv"));
        }
    };

    static final String HOSTILE = "</script><img src=x onerror=alert(1)>";

    /** The name of one of its nodes. */
    final String node;

    PageGraph(String node) {
        this.node = node;
    }

    /** Writes its files, and returns the arguments that read them. */
    abstract List<Object> arguments(Workspace files);

    /** The file of a model, which is trained at the first call. */
    Path model(Path folder) {
        Path model = folder.resolve(name().toLowerCase(Locale.ROOT) + ".ritz");
        if (!Files.exists(model)) {
            Run.of(Stream.of(
                                    List.of("train", this == TYPED ? "--model=rules" : "--model=ra", "--out", model),
                                    arguments(new Workspace(folder)))
                            .flatMap(List::stream)
                            .toArray())
                    .ok();
        }
        return model;
    }
}
