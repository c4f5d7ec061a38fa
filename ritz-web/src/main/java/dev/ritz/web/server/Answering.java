package dev.ritz.web.server;

import dev.ritz.LinkModel;
import dev.ritz.Query;
import dev.ritz.suggest.Proposal;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import dev.ritz.support.Progress;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Runs each question on one version of the model. Work that may take a second goes in a queue of its own, and so does work
 * on the whole graph, so that neither can hold up the rest.
 */
final class Answering {
    private final ModelSource source;
    private final Job job;
    private final AdmissionQueue quick;
    private final AdmissionQueue slow;
    private final AdmissionQueue wholeGraph = new AdmissionQueue(2, 4, Duration.ofMinutes(30));

    Answering(ModelSource source, int threads) {
        this.source = source;
        job = new Job(threads, Progress.SILENT);
        quick = new AdmissionQueue(threads, 64, Duration.ofSeconds(2));
        slow = new AdmissionQueue(Math.max(2, threads / 2), 4, Duration.ofSeconds(10));
    }

    Served latest() {
        Served served = source.served();
        if (served == null) {
            throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "The server has no model yet.");
        }
        return served;
    }

    Reply quickly(Function<Served, Reply> work) {
        return run(quick, work);
    }

    Reply answer(boolean isQuick, Function<LinkModel, Reply> work) {
        return isQuick ? run(quick, Job.SERIAL, work) : run(slow, job, work);
    }

    Reply ofWholeGraph(Function<LinkModel, Reply> work) {
        return run(wholeGraph, job, work);
    }

    private Reply run(AdmissionQueue queue, Job threads, Function<LinkModel, Reply> work) {
        return run(queue, served -> work.apply(served.model().using(threads)));
    }

    private Reply run(AdmissionQueue queue, Function<Served, Reply> work) {
        return queue.run(() -> {
            Served served = latest();
            return served.tagged(work.apply(served));
        });
    }

    /** Answers from the best links of the whole graph, with the confidences that the fields ask for. */
    Reply overall(Fields fields, Query query, BiFunction<LinkModel, List<Proposal>, Reply> reply) {
        Served served = latest();
        LinkModel model = Queries.withConfidences(fields, served.model().using(job));
        Lazy<List<Proposal>> list = served.overallList(fields.without("format", "exactNames", "overall", "audit"));
        return (list.isBuilt() ? quick : wholeGraph)
                .run(() -> served.tagged(reply.apply(model, list.get(() -> all(model, query)))));
    }

    static List<Proposal> all(LinkModel model, Query query) {
        try (Stream<Proposal> proposals = model.proposals(query)) {
            return proposals.toList();
        }
    }
}
