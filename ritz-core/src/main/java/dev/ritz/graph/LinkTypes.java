package dev.ritz.graph;

import java.util.Collections;
import java.util.List;

/**
 * The types of a graph's links, and the <i>relations</i> that they make: a type followed from head to tail, or backwards.
 * Where every link of a type is also listed in reverse, under that type or another, the two ways are one relation.
 *
 * @param names ascending
 * @param mirrors for each type, the type under which all its links are listed in reverse, or {@link #NONE}
 */
public record LinkTypes(List<String> names, List<Integer> mirrors) {
    public static final int NONE = -1;

    /** A path of five relations must fit in 64 bits. */
    public static final int MOST = 2_047;

    public LinkTypes {
        names = List.copyOf(names);
        mirrors = List.copyOf(mirrors);
        if (names.size() != mirrors.size() || names.size() > MOST) {
            throw new IllegalArgumentException("The types and their mirrors do not fit together");
        }
    }

    /** The one type of the links of a graph without types. Followed forwards, it is the relation 0. */
    public static LinkTypes plain(boolean directed) {
        return new LinkTypes(List.of("link"), List.of(directed ? NONE : 0));
    }

    public int count() {
        return names.size();
    }

    /** Relations are numbered below this. Those of a mirror are not used. */
    public int relationCount() {
        return 2 * count();
    }

    /** The type of a name, or a negative number. */
    public int find(String name) {
        return Collections.binarySearch(names, NodeNames.normalise(name));
    }

    public int relation(int type, boolean backwards) {
        int mirror = mirrors.get(type);
        if (mirror != NONE && mirror < type) {
            return 2 * mirror + (backwards ? 0 : 1);
        }
        return 2 * type + (backwards && mirror != type ? 1 : 0);
    }

    public int inverse(int relation) {
        return isSymmetric(relation) ? relation : relation ^ 1;
    }

    public boolean isSymmetric(int relation) {
        return mirrors.get(relation / 2) == relation / 2;
    }

    /** A step along a relation, as in {@code —treats→} or {@code ←treats—}. */
    public String arrow(int relation) {
        int mirror = mirrors.get(relation / 2);
        if (relation % 2 == 1) {
            return mirror == NONE ? "←" + names.get(relation / 2) + "—" : "—" + names.get(mirror) + "→";
        }
        return "—" + names.get(relation / 2) + (isSymmetric(relation) ? "—" : "→");
    }
}
