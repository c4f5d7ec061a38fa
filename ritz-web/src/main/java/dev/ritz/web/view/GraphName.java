package dev.ritz.web.view;

import dev.ritz.io.table.Database;
import java.io.File;
import java.util.regex.Pattern;

/** What a title calls a graph. */
public final class GraphName {
    private static final Pattern EXTENSIONS = Pattern.compile("(?i)(?<=.)(\\.[a-z][a-z0-9]{0,7})?(\\.gz)?$");
    private static final Pattern SAYS_NOTHING =
            Pattern.compile("(?i)edges?|edge[-_]?list|links?|graph|network|data|train|model|triples|ratings");

    private GraphName() {}

    /** From a command's argument. A file such as edges.csv goes by its folder. An address is private, and stays out. */
    public static String of(String argument) {
        if (argument.equals("-") || Database.isAddress(argument)) {
            return argument.equals("-") ? "Standard input" : "A database";
        }
        File file = new File(argument).getAbsoluteFile();
        String name = withoutExtension(file.getName());
        File folder = file.getParentFile();
        return SAYS_NOTHING.matcher(name).matches()
                        && folder != null
                        && !folder.getName().matches("\\.*")
                ? folder.getName() + "/" + name
                : name;
    }

    public static String withoutExtension(String fileName) {
        return EXTENSIONS.matcher(fileName).replaceFirst("");
    }
}
