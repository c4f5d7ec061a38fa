package dev.ritz.web.upload;

import dev.ritz.support.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The options of {@code ritz train} that the page may give. None of them names a file, a database or a query. */
record Choices(List<String> options) {
    static final Choices NONE = new Choices(List.of());

    private static final int MOST = 200;
    private static final Pattern ALLOWED = Pattern.compile(
            "--(?:(?:no-)?(?:bipartite|header)|(?:un)?directed|triples|matrix|adjacency-lists)"
                    + "|--(?:(?:source|target|type|weight|time|link|group|member|label|keep)-column|delimiter|encoding"
                    + "|sheet|date-format|decimal-mark|bad-rows|merge|dislike-below|min-weight|model)=.{1,500}",
            Pattern.DOTALL);
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./:=,+-]+");

    Choices {
        if (options.size() > MOST) {
            throw new BadInputException("There may be at most " + MOST + " options.");
        }
        for (String option : options) {
            if (!ALLOWED.matcher(option).matches()) {
                throw new BadInputException("'" + option + "' is no option that the page can give.");
            }
        }
        options = List.copyOf(options);
    }

    /** Without those that name a column of a node table. */
    Choices withoutNodeColumns() {
        return new Choices(options.stream()
                .filter(option -> !option.startsWith("--label-column=") && !option.startsWith("--keep-column="))
                .toList());
    }

    /** For a POSIX shell in the folder of the files. */
    String command(Map<Role, UploadedFile> files, String modelFile) {
        Stream<String> paths = files.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .flatMap(file -> file.getKey() == Role.LINKS
                        ? Stream.of(path(file.getValue().name()))
                        : Stream.of(
                                "--" + file.getKey().word(),
                                path(file.getValue().name())));
        return Stream.of(Stream.of("ritz", "train"), paths, options.stream(), Stream.of("--out", path(modelFile)))
                .flatMap(words -> words)
                .map(word -> PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    private static String path(String name) {
        return name.startsWith("-") ? "./" + name : name;
    }
}
