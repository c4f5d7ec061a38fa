package dev.ritz.io;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Merge;
import dev.ritz.graph.MergeCounts;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.ReadSettings;
import dev.ritz.io.columns.ColumnNames;
import dev.ritz.io.format.Draft;
import dev.ritz.io.text.Phrases;
import dev.ritz.support.Message;

/** The steps after any format's reader: node files, merging, features, and the line that says what was read. */
final class Assembly {
    private Assembly() {}

    static Reading finish(Draft draft, ReadOptions options, String extension) {
        draft.settleTypes(draft.links().typeCount());
        Remarks ofNodeFiles = new Remarks();
        NodeFiles.addTo(draft, options, ofNodeFiles);
        if (draft.usedColumns().containsKey("member")
                && (options.minWeight() != null || options.dislikeBelow() != null || options.merge() != null)) {
            throw draft.place()
                    .bad(
                            Message.of(
                                    "the links of a group are weighed by its size; leave out {min-weight}, {dislike-below} and {merge}"));
        }
        Merge merge = mergeOf(draft, options, draft.links().timed());
        if (options.minWeight() != null) {
            draft.links().minWeight(options.minWeight());
        }
        if (options.dislikeBelow() != null) {
            draft.links().dislikeBelow(options.dislikeBelow());
        }
        NetworkBuilder.Result built = draft.links().merge(merge).buildCounting();
        Network bare = KindColumn.addTo(built.network(), draft, options);
        requireLinks(draft, bare.graph(), built.counts(), options);
        ReadSettings settings = new ReadSettings(
                RememberedOptions.of(options, draft, merge, extension),
                bare.readSettings().weightsAreCounts());
        NodeDescriptions nodes = new NodeDescriptions(bare.withReadSettings(settings), draft, options, ofNodeFiles);
        Network whole = nodes.network().withKeptColumns(ColumnKeeping.of(bare, draft, options, ofNodeFiles));
        Reading reading = new Reading(
                DroppedNodes.from(whole, draft, options),
                draft.format(),
                draft.usedColumns(),
                draft.unusedColumns(),
                built.counts(),
                nodes.report());
        options.progress().note(draft.place().say(ReadingLine.of(reading, merge, draft.remarks())));
        ofNodeFiles.sayTo(options.progress());
        return reading;
    }

    static Merge mergeOf(Draft draft, ReadOptions options, boolean timed) {
        Merge merge = options.merge() != null ? options.merge() : usualMerge(draft, timed);
        if (merge == Merge.LATEST && !timed) {
            throw draft.place()
                    .bad(
                            Message.of(
                                    "{merge} latest needs times, and the links have none; give {time-column}, or {merge} mean"));
        }
        return merge;
    }

    /** A second rating replaces the first, whereas amounts add up. */
    private static Merge usualMerge(Draft draft, boolean timed) {
        if (!ColumnNames.isRating(draft.usedColumns().getOrDefault("weight", ""))) {
            return Merge.SUM;
        }
        return timed ? Merge.LATEST : Merge.MEAN;
    }

    private static void requireLinks(Draft draft, Graph graph, MergeCounts counts, ReadOptions options) {
        boolean weighed = draft.usedColumns().containsKey("weight") || counts.repeats() > counts.mirrored();
        if ((options.minWeight() != null || options.dislikeBelow() != null) && !weighed && counts.records() > 0) {
            throw draft.place()
                    .bad(Message.of(
                            "%s needs weights, and the links have none%s",
                            Message.setting(options.minWeight() != null ? "min-weight" : "dislike-below"),
                            draft.unusedColumns().isEmpty()
                                    ? Message.of("")
                                    : Message.of(
                                            "; give {weight-column} with one of %s",
                                            Phrases.list(draft.unusedColumns()))));
        }
        if (graph.linkCount() == 0 && draft.usedColumns().containsKey("member")) {
            throw draft.place().bad("no group has two members, so there are no links");
        }
        if (graph.linkCount() == 0 && counts.light() > 0) {
            throw draft.place().bad(Message.of("no links are left, since all weigh less than {min-weight}"));
        }
        if (graph.linkCount() == 0 && counts.dislikes() + counts.nonLinks() > 0) {
            throw draft.place().bad("no links are left, since every row is a dislike or a known non-link");
        }
        if (graph.linkCount() == 0) {
            throw draft.place()
                    .bad("there are no links in it"
                            + (counts.loops() > 0 ? ", apart from those of a node to itself" : ""));
        }
    }
}
