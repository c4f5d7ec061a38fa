package dev.ritz.web.upload;

import dev.ritz.support.BadInputException;
import java.util.Arrays;
import java.util.Locale;

/** What an uploaded file is for. */
public enum Role {
    LINKS,
    NODES,
    TARGET_NODES;

    public static Role named(String word) {
        return Arrays.stream(values())
                .filter(role -> role.word().equals(word))
                .findFirst()
                .orElseThrow(() -> new BadInputException("'role' must be links, nodes or target-nodes."));
    }

    /** As the page and the command line spell it. */
    String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
