package dev.ritz.io.format;

import dev.ritz.io.columns.ColumnNames;
import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.io.columns.LinkColumns;
import dev.ritz.io.columns.TypeNames;
import dev.ritz.io.format.GraphFile.Link;
import dev.ritz.io.table.Table;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.io.text.TimeColumn;
import dev.ritz.support.Message;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the weights, times and types among the link attributes of a graph file, by the rules for the columns of a table. */
final class LinkAttributes {
    private final Place file;
    private final Set<String> names = new TreeSet<>();
    private final @Nullable String weight;
    private final @Nullable String time;
    private final @Nullable String type;
    private final @Nullable String flag;
    private final NumberColumn weights;
    private final TimeColumn times;

    LinkAttributes(List<Link> links, LinkOptions options, Draft draft) {
        file = draft.place();
        ColumnOptions columns = options.columns();
        if (columns.source() != null || columns.target() != null) {
            throw file.bad(Message.of(
                    "%s declares the ends of its links; leave out {source-column} and {target-column}",
                    draft.format()));
        }
        if (columns.member() != null || columns.group() != null) {
            throw file.bad(Message.of(
                    "%s holds links, not groups; leave out {group-column} and {member-column}", draft.format()));
        }
        links.forEach(link -> names.addAll(link.attributes().keySet()));
        weight = choose("weight", columns, ColumnNames.WEIGHTS, draft);
        List<String> years = find(ColumnNames.YEAR).filter(name -> LinkColumns.areYears(sample(links, name))).stream()
                .toList();
        time = choose(
                "time",
                columns,
                Stream.concat(ColumnNames.TIMES.stream(), years.stream()).toList(),
                draft);
        flag = choose("link", columns, List.of(), draft);
        List<String> others = names.stream()
                .filter(name -> !name.equals(weight) && !name.equals(time) && !name.equals(flag))
                .toList();
        int declared = TypeNames.find(
                others,
                at -> links.stream().map(link -> cell(link, others.get(at))).toList());
        type = choose("type", columns, declared < 0 ? List.of() : List.of(others.get(declared)), draft);
        weights = options.weights((char) 0, sample(links, weight));
        times = options.times((char) 0, Objects.requireNonNullElse(time, ""), sample(links, time));
        for (Link link : links) {
            weights.observe(cell(link, weight));
            times.observe(cell(link, time));
        }
        draft.leaveUnused(others.stream().filter(name -> !name.equals(type)).toList());
    }

    private static List<String> sample(List<Link> links, @Nullable String name) {
        return links.stream()
                .limit(Table.SAMPLE_ROWS)
                .map(link -> cell(link, name))
                .toList();
    }

    /** The attribute that the option names, else that of the earlier file, else the first with a known name. */
    private @Nullable String choose(String role, ColumnOptions columns, List<String> knownNames, Draft draft) {
        String wanted = columns.wanted(role);
        if (ColumnOptions.NONE.equals(wanted)) {
            return null;
        }
        String chosen = wanted != null
                ? find(wanted)
                        .orElseThrow(() -> file.bad(Message.of(
                                "no link has the attribute %s for %s%s",
                                Phrases.quote(wanted),
                                Message.setting(ColumnOptions.setting(role)),
                                names.isEmpty() ? "" : "; they have " + Phrases.list(names))))
                : Stream.concat(Stream.ofNullable(columns.rememberedName(role)), knownNames.stream())
                        .flatMap(name -> find(name).stream())
                        .findFirst()
                        .orElse(null);
        if (chosen != null) {
            draft.useAndRemember(role, chosen);
        }
        return chosen;
    }

    private Optional<String> find(String wanted) {
        return names.stream().filter(wanted::equalsIgnoreCase).findFirst();
    }

    /** NaN if the link has none; it then counts as 1. */
    double weight(Link link) {
        return cell(link, weight).isEmpty() ? Double.NaN : weights.parse(cell(link, weight), file.at(link.line()));
    }

    /** NaN if the link has none; it is then among the oldest. */
    double time(Link link) {
        return time == null ? Double.NaN : times.parse(cell(link, time), file.at(link.line()));
    }

    boolean isLink(Link link) {
        return flag == null || LinkFlag.isLink(cell(link, flag).strip(), file.at(link.line()));
    }

    /** Empty if the links have no types. */
    String type(Link link) {
        if (type != null && cell(link, type).isBlank()) {
            throw file.at(link.line()).bad("the link has no " + Phrases.quote(type) + ", which is to be its type");
        }
        return cell(link, type).strip();
    }

    void finish(Draft draft) {
        draft.finishTimes(times);
    }

    private static String cell(Link link, @Nullable String name) {
        return name == null ? "" : link.attributes().getOrDefault(name, "");
    }
}
