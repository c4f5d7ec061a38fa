package dev.ritz.web.server;

import dev.ritz.graph.Change;
import dev.ritz.graph.Network;
import dev.ritz.io.Times;
import dev.ritz.support.Progress;
import dev.ritz.web.live.LiveModel;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The requests that change a live model. One is applied at a time, and waits for no question. */
final class Writes {
    private static final int MOST_CHANGES = 10_000;
    private static final int LONGEST_KEY = 255;
    private static final int FURTHEST_AHEAD = 100;

    private final @Nullable LiveModel live;
    private final Progress log;

    /** A write may have to wait while the log is folded, or read for a new model. */
    private final AdmissionQueue writers = new AdmissionQueue(1, 64, Duration.ofMinutes(10));

    private final AdmissionQueue refreshers = new AdmissionQueue(1, 4, Duration.ofHours(1));

    /** {@code repeated} is whether the batch had been applied before, under the same key. */
    private record Done(int added, int removed, boolean repeated) {}

    Writes(@Nullable LiveModel live, Progress log) {
        this.live = live;
        this.log = log;
    }

    private LiveModel live() {
        if (live == null) {
            throw new Refusal(HttpStatus.FORBIDDEN, "This server takes no changes; start it with --live.");
        }
        return live;
    }

    Reply links(Context request) {
        LiveModel model = live();
        Fields fields = Fields.ofBody(request, "add", "remove");
        List<Fields> removed = fields.objects("remove", "source", "type", "target", "node", "side");
        List<Fields> added =
                fields.objects("add", "source", "type", "target", "weight", "time", "members", "node", "side");
        Refusal.requireAtMost(MOST_CHANGES, (long) added.size() + removed.size(), "changes");
        String key = request.header("Idempotency-Key");
        if (key != null && (key.isBlank() || key.length() > LONGEST_KEY)) {
            throw Refusal.malformed("An Idempotency-Key has from 1 to " + LONGEST_KEY + " characters.");
        }
        Network network = model.current().model().network();
        List<Change> changes = Stream.concat(
                        removed.stream().map(Writes::removal), added.stream().map(item -> addition(item, network)))
                .toList();
        return writers.run(() -> Reply.of(new Done(added.size(), removed.size(), !apply(model, changes, key))));
    }

    private boolean apply(LiveModel model, List<Change> changes, @Nullable String key) {
        try {
            return model.apply(changes, key);
        } catch (LiveModel.KeyConflict e) {
            throw new Refusal(HttpStatus.UNPROCESSABLE_CONTENT, "This Idempotency-Key was used for other changes.");
        } catch (IOException e) {
            log.note("Could not log a change: " + e.getMessage() + ".");
            throw new Refusal(
                    HttpStatus.INSUFFICIENT_STORAGE, "The changes could not be written to the disk, so none was made.");
        }
    }

    private static Change removal(Fields item) {
        if (item.has("node")) {
            item.requireOnly("node", "side");
            return Change.removeNode(Queries.side(item), item.text("node"));
        }
        item.requireOnly("source", "type", "target");
        return Change.removeLink(item.text("source"), item.text("target")).ofType(item.text("type", ""));
    }

    private static Change addition(Fields item, Network network) {
        if (item.has("node")) {
            item.requireOnly("node", "side");
            return Change.addNode(Queries.side(item), item.text("node"));
        }
        double time = !item.has("time")
                ? Double.NaN
                : item.isText("time") ? Times.parse(item.text("time"), network, "time") : item.number("time");
        if (network.graph().values().timed()
                && network.graph().latestTime() > 0
                && time > FURTHEST_AHEAD * network.graph().latestTime()
                && network.readSettings().timesAreDates()) {
            throw Refusal.malformed("A 'time' is a date, or seconds since 1970; " + time
                    + " lies centuries ahead, as milliseconds would.");
        }
        if (item.has("members")) {
            item.requireOnly("members", "time");
            return Change.addGroup(item.texts("members")).at(time);
        }
        item.requireOnly("source", "type", "target", "weight", "time");
        return Change.addLink(item.text("source"), item.text("target"))
                .ofType(item.text("type", ""))
                .weighing(item.has("weight") ? item.number("weight") : Double.NaN)
                .at(time);
    }

    Reply refresh(Context request) {
        LiveModel model = live();
        Fields.ofQuery(request);
        return refreshers.run(() -> {
            model.refresh();
            return Reply.of(Map.of("refreshed", true));
        });
    }
}
