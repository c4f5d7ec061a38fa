package dev.ritz.web.server;

import dev.ritz.LinkModel;
import dev.ritz.Query;
import dev.ritz.Unknown;
import dev.ritz.graph.Side;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.List;
import java.util.stream.Stream;

/** Reads from a request which lists are wanted, and of which nodes. */
final class Queries {
    private static final int MOST_TOP = 1_000;
    private static final int MOST_CONDITIONS = 20;

    /** The fields of every request for lists, and those that only a body can have. */
    private static final List<String> COMMON =
            List.of("node", "top", "side", "where", "unknown", "format", "exactNames");

    private static final List<String> OF_BODIES = List.of("among", "block");

    private Queries() {}

    /** The fields of such a request, with those of its own for either method and for a body alone. */
    static Fields fieldsOf(Context request, List<String> own, List<String> ofBody) {
        return request.method().equals(HandlerType.POST)
                ? Fields.ofBody(
                        request,
                        Stream.of(COMMON, own, OF_BODIES, ofBody)
                                .flatMap(List::stream)
                                .toArray(String[]::new))
                : Fields.ofQuery(
                        request, Stream.of(COMMON, own).flatMap(List::stream).toArray(String[]::new));
    }

    static Side side(Fields fields) {
        return fields.choice("side", Side.SOURCE, Side.TARGET);
    }

    static Unknown unknown(Fields fields) {
        return fields.choice("unknown", Unknown.FAIL, Unknown.SKIP);
    }

    static LinkModel withConfidences(Fields fields, LinkModel model) {
        if (fields.has("missing") && fields.has("horizon")) {
            throw Refusal.malformed("Give 'horizon' or 'missing', not both.");
        }
        return fields.has("horizon")
                ? model.withHorizon(fields.text("horizon"))
                : fields.has("missing") ? model.withMissing(fields.share("missing")) : model;
    }

    /** Without names, it asks about every node. */
    static Query of(Fields fields, List<String> names) {
        Query query = (names.isEmpty() ? Query.forAll() : Query.forNodes(names))
                .on(side(fields))
                .unknown(unknown(fields))
                .type(fields.text("type", ""))
                .top(fields.count("top", 10, 1, MOST_TOP))
                .excluding(fields.pairs("exclude"))
                .blocking(fields.texts("block"))
                .minConfidence(fields.share("minConfidence"));
        Refusal.requireAtMost(MOST_CONDITIONS, fields.texts("where").size(), "conditions");
        for (String condition : fields.texts("where")) {
            query = query.where(condition);
        }
        query = fields.flag("overall") ? query.overall() : query;
        return fields.has("among") ? query.among(fields.texts("among")) : query;
    }
}
