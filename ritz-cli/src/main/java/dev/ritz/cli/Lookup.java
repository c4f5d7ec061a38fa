package dev.ritz.cli;

import dev.ritz.NodePair;
import dev.ritz.Query;
import dev.ritz.Unknown;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.io.Exclusions;
import dev.ritz.io.NameList;
import dev.ritz.io.NamePairs;
import dev.ritz.suggest.Directory;
import dev.ritz.suggest.UnknownNodeException;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads the names in arguments and files, and says where an unknown one stands. The model skips those that pass. */
record Lookup(Network network, Directory directory, Unknown unknown, Progress progress) {
    List<String> names(Side side, List<String> names, String option) {
        check(side, names.size(), names::get, i -> option);
        return names;
    }

    List<String> names(Side side, Path file) {
        return list(side, file).names();
    }

    NameList list(Side side, Path file) {
        return checked(side, NameList.read(file, name -> directory.find(side, name) >= 0, progress), file);
    }

    private NameList checked(Side side, NameList list, Path file) {
        if (list.size() == 0) {
            progress.note(file + ": there are no names in it.");
        }
        check(side, list.size(), list::name, list::place);
        return list;
    }

    /** An empty name stands for any type. */
    void checkTypes(List<String> types, IntFunction<String> place) {
        int[] missed = IntStream.range(0, types.size())
                .filter(i -> !directory.hasType(types.get(i)))
                .toArray();
        if (missed.length > 0 && unknown == Unknown.SKIP) {
            noteSkipped(place.apply(missed[0]), "type", types.get(missed[0]), missed.length);
        } else if (missed.length > 0) {
            try {
                directory.type(types.get(missed[0]));
            } catch (BadInputException cause) {
                throw new BadInputException(Message.of("%s: %s", place.apply(missed[0]), cause.sentence()), cause);
            }
        }
    }

    /** The query without what a file names: nodes of one side, or pairs. */
    Query excluding(Query query, Side side, Path file) {
        Exclusions found = Exclusions.read(file, network, name -> directory.find(side, name) >= 0, progress);
        NameList nodes = found.nodes();
        return nodes != null
                ? query.blocking(checked(side, nodes, file).names())
                : query.excluding(checked(Objects.requireNonNull(found.pairs())).pairs());
    }

    NamePairs pairs(Path file, boolean whole) {
        return checked(whole ? NamePairs.readWhole(file, network, progress) : NamePairs.read(file, network, progress));
    }

    private NamePairs checked(NamePairs pairs) {
        check(Side.SOURCE, pairs.size(), pairs::source, pairs::place);
        check(directory.opposite(Side.SOURCE), pairs.size(), pairs::target, pairs::place);
        checkTypes(pairs.pairs().stream().map(NodePair::type).toList(), pairs::place);
        return pairs;
    }

    private void check(Side side, int count, IntFunction<String> name, IntFunction<String> place) {
        int[] missed = IntStream.range(0, count)
                .filter(i -> directory.find(side, name.apply(i)) < 0)
                .toArray();
        if (missed.length == 0) {
            return;
        }
        String first = name.apply(missed[0]);
        if (unknown == Unknown.FAIL) {
            UnknownNodeException cause = directory.unknown(side, first);
            throw new BadInputException(
                    Message.of("%s: %s {unknown} skip goes on without it.", place.apply(missed[0]), cause.sentence()),
                    cause);
        }
        noteSkipped(place.apply(missed[0]), "name", first, missed.length);
    }

    private void noteSkipped(String place, String what, String first, int count) {
        progress.note(place + ": skipped the unknown " + what + " '" + first + "'"
                + (count > 1 ? ", and " + (count - 1) + " more." : "."));
    }
}
