package dev.ritz.web.server;

import dev.ritz.HeldOutFigures;
import dev.ritz.LinkModel;
import dev.ritz.NodePair;
import dev.ritz.Query;
import dev.ritz.explain.Node;
import dev.ritz.graph.Network;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import dev.ritz.web.view.About;
import dev.ritz.web.view.Listing;
import io.javalin.http.Context;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The answers under {@code /v1} that are made for the page. */
record PageApi(ModelSource source, Answering answering, boolean uploads) {
    private static final int MOST_SHOWN = 100;
    private static final int MOST_LINKS = 1_000;
    private static final int MOST_MARKS = 10_000;

    /** The last two are null while a server that takes uploads has no model. */
    private record Serving(
            boolean uploads,
            @Nullable About about,
            @Nullable HeldOutFigures heldOut) {}

    Reply about(Context request) {
        Fields.ofQuery(request);
        return uploads && source.served() == null
                ? Reply.of(new Serving(uploads, null, null))
                : answering.quickly(served -> Reply.of(new Serving(
                        uploads,
                        About.of(served.name(), served.model()),
                        served.model().heldOut(Query.forAll()))));
    }

    Reply nodes(Context request) {
        Fields fields = Fields.ofQuery(request, "q", "side", "top");
        return answering.quickly(served -> {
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
        Fields fields = Fields.ofQuery(request, "node", "type", "side", "top", "where", "minConfidence", "horizon");
        String node = fields.text("node");
        int top = fields.count("top", 10, 1, MOST_SHOWN);
        Query query = Queries.of(fields, List.of(node)).top(top);
        return answering.answer(
                /* isQuick= */ true, served -> {
                    LinkModel model = Queries.withConfidences(fields, served);
                    return Reply.of(
                            Neighbourhood.of(model, query, model.directory().require(Queries.side(fields), node)));
                });
    }

    Reply listing(Context request) {
        Fields fields = Fields.ofQuery(request, "audit", "type", "top", "where", "minConfidence", "horizon");
        int top = fields.count("top", 10, 1, MOST_SHOWN);
        if (fields.flag("audit")) {
            fields.requireOnly("audit", "top");
            return answering.ofWholeGraph(
                    model -> Reply.of(Listing.of(model.network().settled(), model.audit(), top)));
        }
        Query query = Queries.of(fields, List.of()).overall();
        return answering.overall(fields, query, (model, proposals) -> {
            Listing.Builder listing = new Listing.Builder(model.network());
            proposals.forEach(listing::add);
            return Reply.of(listing.suggestions(query, model.heldOut(query)));
        });
    }

    Reply links(Context request) {
        Fields fields = Fields.ofQuery(request, "node", "side", "skip", "top");
        int skip = fields.count("skip", 0, 0, Integer.MAX_VALUE);
        int top = fields.count("top", MOST_SHOWN, 1, MOST_LINKS);
        return answering.answer(
                /* isQuick= */ true, model -> {
                    int node = model.directory().require(Queries.side(fields), fields.text("node"));
                    return Reply.of(NodeLinks.of(model.network(), node, skip, top));
                });
    }

    Reply marks(Context request) {
        Fields fields = Fields.ofBody(request, "right", "wrong");
        List<NodePair> right = fields.pairs("right");
        List<NodePair> wrong = fields.pairs("wrong");
        Refusal.requireAtMost(MOST_MARKS, (long) right.size() + wrong.size(), "pairs");
        Network network = answering.latest().model().network();
        return new MarkedPairs(network).table(right, wrong);
    }
}
