package dev.ritz.web;

import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Joins JavaScript modules into one script, since a report is one file and cannot import. Each module keeps its own scope.
 * It knows only the two forms that eslint.config.js allows: named imports on one line, and exported declarations.
 */
public final class Scripts {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import (\\{[^}]+}) from \"([^\"]+)\";$");
    private static final Pattern EXPORT = Pattern.compile("(?m)^export ((?:async )?(?:const|function|class) (\\w+))");

    /** By their paths, each after those that it imports. */
    private final Map<String, String> modules = new LinkedHashMap<>();

    private Scripts() {}

    /** A module among the {@link Assets}, with all that it needs. */
    public static String bundle(String entry) {
        Scripts scripts = new Scripts();
        scripts.add(entry);
        return "(() => {\n\"use strict\";\nconst modules = {};\n" + String.join("", scripts.modules.values())
                + "})();\n";
    }

    private void add(String path) {
        if (modules.containsKey(path)) {
            return;
        }
        String source = IMPORT.matcher(Assets.text(path)).replaceAll(line -> {
            String other = URI.create(path).resolve(line.group(2)).getPath();
            add(other);
            return Matcher.quoteReplacement("const " + line.group(1) + " = modules[\"" + other + "\"];");
        });
        String names =
                EXPORT.matcher(source).results().map(found -> found.group(2)).collect(Collectors.joining(", "));
        modules.put(
                path,
                "modules[\"%s\"] = (() => {\n%sreturn { %s };\n})();\n"
                        .formatted(path, EXPORT.matcher(source).replaceAll("$1"), names));
    }
}
