package dev.ritz;

/**
 * Two nodes, by name or by unique label. With two sides, the source is on the source side.
 *
 * @param type that of a link from the source to the target; empty for any, and in a graph without types
 */
public record NodePair(String source, String target, String type) {
    public NodePair(String source, String target) {
        this(source, target, "");
    }
}
