package dev.ritz.web.server;

import dev.ritz.LinkModel;
import dev.ritz.NewNode;
import dev.ritz.NodePair;
import dev.ritz.NodeVectors;
import dev.ritz.Query;
import dev.ritz.Scores;
import dev.ritz.Unknown;
import dev.ritz.audit.Audit;
import dev.ritz.explain.Inquiry;
import dev.ritz.explain.Node;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import dev.ritz.io.output.Format;
import dev.ritz.io.output.LinkRows;
import dev.ritz.io.output.Rows;
import dev.ritz.io.output.VectorRows;
import dev.ritz.suggest.Proposal;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The answers under {@code /v1}, as openapi.json describes them. Work that may take a second goes in a queue of its own,
 * so that it cannot hold up the rest.
 */
final class Api {

    private static final int MOST_NODES = 100;
    private static final int MOST_PAIRS = 10_000;
    private static final int MOST_SHOWN = 100;
    private static final int QUICK_NODES = 10;
    private static final int QUICK_PAIRS = 200;

    private final Supplier<Served> latest;
    private final Job job;
    private final AdmissionQueue quick;
    private final AdmissionQueue slow;

    Api(Supplier<Served> latest, int threads) {
        this.latest = latest;
        job = new Job(threads, Progress.SILENT);
        quick = new AdmissionQueue(threads, 64, Duration.ofSeconds(2));
        slow = new AdmissionQueue(Math.max(2, threads / 2), 4, Duration.ofSeconds(10));
    }

    private Reply answer(boolean isQuick, Function<LinkModel, Reply> work) {
        return (isQuick ? quick : slow)
                .run(() -> work.apply(latest.get().model().using(isQuick ? Job.SERIAL : job)));
    }

    private static boolean isPost(Context request) {
        return request.method().equals(HandlerType.POST);
    }

    private static Format format(Fields fields) {
        return fields.choice("format", Format.JSON, Format.CSV, Format.XLSX);
    }

    Reply suggest(Context request) {
        Fields fields = Queries.fieldsOf(
                request,
                List.of("type", "overall", "minConfidence", "missing", "horizon"),
                List.of("exclude", "newNode"));
        NewNode newcomer = fields.has("newNode") ? newNode(fields) : null;
        List<String> names = newcomer == null || fields.has("node") ? nodesOf(fields) : List.of(newcomer.name());
        Format format = format(fields);
        boolean exactNames = fields.flag("exactNames");
        // With 'among' or 'where' the ranker may have to go through every node to fill a list.
        boolean isQuick = (newcomer == null || isQuick(fields))
                && names.size() <= QUICK_NODES
                && !((fields.has("among") || fields.has("where")) && names.size() > 1);
        Query query = Queries.of(fields, names);
        return answer(isQuick, served -> {
            LinkModel model = withConfidences(fields, newcomer == null ? served : served.with(newcomer));
            return Reply.of(new LinkRows(model.network()).suggestions(all(model, query).stream()), format, exactNames)
                    .withHeader("Ritz-Confidence", model.heldOut(query).meaning());
        });
    }

    /** A new node goes into an overlay, unless the whole graph must be prepared for it. */
    private boolean isQuick(Fields request) {
        Fields node = newNodeOf(request);
        return latest.get().model().trainer().followsChanges() && !node.has("cells") && !node.has("features");
    }

    private static Fields newNodeOf(Fields request) {
        return request.inner("newNode", "name", "linkedTo", "linkedFrom", "weights", "cells", "features");
    }

    private static List<String> nodesOf(Fields fields) {
        List<String> names = fields.texts("node");
        if (names.isEmpty()) {
            throw Refusal.malformed("'node' is missing: the name of the node to ask about.");
        }
        Refusal.requireAtMost(MOST_NODES, names.size(), "nodes");
        return names;
    }

    Reply similar(Context request) {
        Fields fields = Queries.fieldsOf(request, List.of(), List.of());
        List<String> names = nodesOf(fields);
        Query query = Queries.of(fields, names);
        return answer(
                names.size() <= QUICK_NODES && latest.get().model().network().changeCount() == 0,
                model -> reply(new LinkRows(model.network().settled()).similar(model.similar(query)), fields));
    }

    /** The first request trains for it, and later ones are answered from memory. */
    Reply audit(Context request) {
        Fields fields = Fields.ofQuery(request, "top", "wrong", "format", "exactNames");
        int top = fields.count("top", 100, 1, MOST_PAIRS);
        if (fields.has("wrong")) {
            Audit.requireShare(fields.share("wrong"));
        }
        return answer(
                /* isQuick= */ false, model -> {
                    Audit audit = fields.has("wrong") ? model.audit().withWrong(fields.share("wrong")) : model.audit();
                    return reply(new LinkRows(model.network().settled()).suggestions(audit.suspects(top)), fields)
                            .withHeader("Ritz-Confidence", audit.meaning());
                });
    }

    /** The same holds for the vectors of the type that was last asked for. */
    Reply vectors(Context request) {
        Fields fields = Fields.ofQuery(request, "node", "side", "type", "format", "exactNames");
        List<String> names = nodesOf(fields);
        Side end = Queries.side(fields);
        return answer(
                /* isQuick= */ false, model -> {
                    model.directory().requireOn(end, names);
                    NodeVectors vectors = model.vectors(fields.text("type", ""), NodeVectors.USUAL_DIMENSIONS);
                    return reply(new VectorRows(vectors, side -> side == end ? names : List.of()).rows(), fields);
                });
    }

    private static Reply reply(Rows rows, Fields fields) {
        return Reply.of(rows, format(fields), fields.flag("exactNames"));
    }

    private static LinkModel withConfidences(Fields fields, LinkModel model) {
        if (fields.has("missing") && fields.has("horizon")) {
            throw Refusal.malformed("Give 'horizon' or 'missing', not both.");
        }
        return fields.has("horizon")
                ? model.withHorizon(fields.text("horizon"))
                : fields.has("missing") ? model.withMissing(fields.share("missing")) : model;
    }

    private static List<Proposal> all(LinkModel model, Query query) {
        try (Stream<Proposal> proposals = model.proposals(query)) {
            return proposals.toList();
        }
    }

    private static NewNode newNode(Fields request) {
        Fields fields = newNodeOf(request);
        if (fields.text("name").isBlank()) {
            throw Refusal.malformed("A new node needs a name.");
        }
        return NewNode.named(fields.text("name"))
                .on(Queries.side(request))
                .linkedTo(fields.texts("linkedTo"))
                .linkedFrom(fields.texts("linkedFrom"))
                .withWeights(fields.numbersByName("weights"))
                .withCells(fields.cells("cells"))
                .withFeatures(fields.numbers("features"));
    }

    Reply score(Context request) {
        Fields fields = isPost(request)
                ? Fields.ofBody(request, "pairs", "confidence", "missing", "horizon", "unknown", "format", "exactNames")
                : Fields.ofQuery(
                        request,
                        "source",
                        "type",
                        "target",
                        "confidence",
                        "missing",
                        "horizon",
                        "unknown",
                        "format",
                        "exactNames");
        if (isPost(request) && !fields.has("pairs")) {
            throw Refusal.malformed("'pairs' is missing.");
        }
        List<NodePair> pairs = isPost(request)
                ? fields.pairs("pairs")
                : List.of(new NodePair(fields.text("source"), fields.text("target"), fields.text("type", "")));
        Refusal.requireAtMost(MOST_PAIRS, pairs.size(), "pairs");
        Format format = format(fields);
        boolean exactNames = fields.flag("exactNames");
        boolean confidence = fields.flag("confidence");
        Unknown unknown = Queries.unknown(fields);
        return answer(pairs.size() <= (confidence ? QUICK_NODES : QUICK_PAIRS), model -> {
            Scores scores = confidence
                    ? withConfidences(fields, model).scoresWithConfidence(pairs, unknown)
                    : model.scores(pairs, unknown);
            return Reply.of(new LinkRows(model.network()).scores(scores), format, exactNames);
        });
    }

    Reply explain(Context request) {
        Fields fields = Fields.ofQuery(request, "source", "type", "target", "side", "removals", "missing", "horizon");
        String source = fields.text("source");
        String target = fields.text("target");
        Side side = Queries.side(fields);
        int removals = fields.count("removals", Inquiry.USUAL_REMOVALS, 0, Inquiry.MOST_REMOVALS);
        return answer(
                /* isQuick= */ false,
                model -> Reply.of(withConfidences(fields, model)
                        .explain(new NodePair(source, target, fields.text("type", "")), side, removals)));
    }

    Reply nodes(Context request) {
        Fields fields = Fields.ofQuery(request, "q", "side", "top");
        return quick.run(() -> {
            Served served = latest.get();
            LinkModel model = served.model();
            Nodes nodes = model.network().graph().nodes();
            Side side = Queries.side(fields);
            model.directory().requireSide(side);
            IntPredicate allowed =
                    fields.has("side") && nodes.twoSided() ? node -> nodes.side(node) == side : node -> true;
            int[] found = served.search().find(fields.text("q", ""), allowed, fields.count("top", 10, 1, MOST_SHOWN));
            return Reply.of(Node.of(model.network(), found));
        });
    }

    Reply neighbourhood(Context request) {
        Fields fields = Fields.ofQuery(request, "node", "type", "side", "top");
        Side side = Queries.side(fields);
        String node = fields.text("node");
        Query query =
                Query.forNode(node).on(side).type(fields.text("type", "")).top(fields.count("top", 10, 1, MOST_SHOWN));
        return answer(
                /* isQuick= */ true, model -> {
                    List<Proposal> proposals = all(model, query);
                    return Reply.of(
                            Neighbourhood.of(model.network(), model.directory().require(side, node), proposals));
                });
    }

    Reply model(Context request) {
        Fields.ofQuery(request);
        return Reply.of(latest.get().summary());
    }
}
