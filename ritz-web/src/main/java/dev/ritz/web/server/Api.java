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
import dev.ritz.graph.Side;
import dev.ritz.io.output.Format;
import dev.ritz.io.output.LinkRows;
import dev.ritz.io.output.Rows;
import dev.ritz.io.output.VectorRows;
import dev.ritz.suggest.Proposal;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.List;

/** The answers under {@code /v1} that equal those of the command line, as openapi.json describes them. */
final class Api {

    private static final int MOST_NODES = 100;
    private static final int MOST_PAIRS = 10_000;
    private static final int QUICK_NODES = 10;
    private static final int QUICK_PAIRS = 200;

    private final Answering answering;

    Api(Answering answering) {
        this.answering = answering;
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
        if (fields.flag("overall") && !fields.has("node") && !fields.has("newNode")) {
            Query whole = Queries.of(fields, List.of());
            return answering.overall(fields, whole, (model, best) -> suggestions(model, whole, best, fields));
        }
        NewNode newcomer = fields.has("newNode") ? newNode(fields) : null;
        List<String> names = newcomer == null || fields.has("node") ? nodesOf(fields) : List.of(newcomer.name());
        // With 'among' or 'where' the ranker may have to go through every node to fill a list.
        boolean isQuick = (newcomer == null || isQuick(fields))
                && names.size() <= QUICK_NODES
                && !((fields.has("among") || fields.has("where")) && names.size() > 1);
        Query query = Queries.of(fields, names);
        return answering.answer(isQuick, served -> {
            LinkModel model = Queries.withConfidences(fields, newcomer == null ? served : served.with(newcomer));
            return suggestions(model, query, Answering.all(model, query), fields);
        });
    }

    private static Reply suggestions(LinkModel model, Query query, List<Proposal> proposals, Fields fields) {
        return reply(new LinkRows(model.network()).suggestions(proposals.stream()), fields)
                .withHeader("Ritz-Confidence", model.heldOut(query).meaning());
    }

    /** A new node goes into an overlay, unless the whole graph must be prepared for it. */
    private boolean isQuick(Fields request) {
        Fields node = newNodeOf(request);
        return answering.latest().model().trainer().followsChanges() && !node.has("cells") && !node.has("features");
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
        return answering.answer(
                names.size() <= QUICK_NODES
                        && answering.latest().model().network().changeCount() == 0,
                model -> reply(new LinkRows(model.network().settled()).similar(model.similar(query)), fields));
    }

    /** The first request trains for it, and later ones are answered from memory. */
    Reply audit(Context request) {
        Fields fields = Fields.ofQuery(request, "top", "wrong", "format", "exactNames");
        int top = fields.count("top", 100, 1, MOST_PAIRS);
        if (fields.has("wrong")) {
            Audit.requireShare(fields.share("wrong"));
        }
        return answering.answer(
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
        return answering.answer(
                /* isQuick= */ false, model -> {
                    model.directory().requireOn(end, names);
                    NodeVectors vectors = model.vectors(fields.text("type", ""), NodeVectors.USUAL_DIMENSIONS);
                    return reply(new VectorRows(vectors, side -> side == end ? names : List.of()).rows(), fields);
                });
    }

    private static Reply reply(Rows rows, Fields fields) {
        return Reply.of(rows, format(fields), fields.flag("exactNames"));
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
        return answering.answer(pairs.size() <= (confidence ? QUICK_NODES : QUICK_PAIRS), model -> {
            Scores scores = confidence
                    ? Queries.withConfidences(fields, model).scoresWithConfidence(pairs, unknown)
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
        return answering.answer(
                /* isQuick= */ false,
                model -> Reply.of(Queries.withConfidences(fields, model)
                        .explain(new NodePair(source, target, fields.text("type", "")), side, removals)));
    }

    Reply model(Context request) {
        Fields.ofQuery(request);
        Served served = answering.latest();
        return served.tagged(Reply.of(served.summary()));
    }
}
