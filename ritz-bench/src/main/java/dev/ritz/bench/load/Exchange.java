package dev.ritz.bench.load;

import dev.ritz.NodePair;
import dev.ritz.explain.Explainer;
import dev.ritz.explain.Inquiry;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.io.output.Format;
import dev.ritz.io.output.Json;
import dev.ritz.io.output.LinkRows;
import dev.ritz.io.output.Rows;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Proposal;
import dev.ritz.suggest.Question;
import dev.ritz.support.AtomicFile;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A request with its right answer, which is worked out on one thread and without the server. */
record Exchange(HttpRequest request, byte[] answer) {
    private static final int NODES = 200;
    private static final int TOP = 10;
    private static final int NODES_PER_BATCH = 4;
    private static final int NODES_PER_EXPLANATION = 50;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** The lists of a sample of nodes, the scores of some of those lists, and a few explanations without removals. */
    static List<Exchange> sample(Predictor predictor, URI root, long seed) throws IOException {
        NodeNames names = predictor.network().names();
        LinkRows rows = new LinkRows(predictor.network());
        int[] nodes = Arrays.stream(
                        Orders.shuffled(predictor.network().graph().nodeCount(), new SplittableRandom(seed)))
                .filter(node -> predictor.network().graph().nodes().side(node) == Side.SOURCE)
                .limit(NODES)
                .toArray();
        List<Exchange> all = new ArrayList<>();
        for (int i = 0; i < nodes.length; i++) {
            int node = nodes[i];
            List<Proposal> list = predictor.suggestAll(
                    new Question(
                            Side.SOURCE, Optional.of(new int[] {node}), TOP, false, Optional.empty(), Pairs.NONE, 0),
                    Job.SERIAL);
            all.add(new Exchange(
                    to(root, "v1/suggest?node=" + encoded(names, node)).build(),
                    json(rows.suggestions(list.stream()))));
            if (i % NODES_PER_BATCH == 0) {
                all.add(batch(
                        predictor,
                        root,
                        Pairs.from(
                                node, list.stream().mapToInt(Proposal::target).toArray())));
            }
            if (i % NODES_PER_EXPLANATION == 0 && !list.isEmpty()) {
                all.add(explanation(predictor, root, node, list.get(0).target()));
            }
        }
        return all;
    }

    private static Exchange batch(Predictor predictor, URI root, Pairs pairs) throws IOException {
        NodeNames names = predictor.network().names();
        List<NodePair> named = IntStream.range(0, pairs.size())
                .mapToObj(i -> new NodePair(names.name(pairs.source(i)), names.name(pairs.target(i))))
                .toList();
        byte[] body = bytes(out -> Json.writeDocument(Map.of("pairs", named), out));
        return new Exchange(
                to(root, "v1/score")
                        .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                        .build(),
                json(new LinkRows(predictor.network())
                        .scores(named, pairs.sources(), pairs.targets(), predictor.score(pairs, Job.SERIAL))));
    }

    private static Exchange explanation(Predictor predictor, URI root, int source, int target) throws IOException {
        NodeNames names = predictor.network().names();
        return new Exchange(
                to(root, "v1/explain?removals=0&source=" + encoded(names, source) + "&target=" + encoded(names, target))
                        .build(),
                bytes(out -> Json.writeDocument(
                        Explainer.explain(predictor, new Inquiry(source, target, Side.SOURCE, 0), Job.SERIAL), out)));
    }

    private static HttpRequest.Builder to(URI root, String path) {
        return HttpRequest.newBuilder(root.resolve(path)).timeout(PATIENCE);
    }

    private static String encoded(NodeNames names, int node) {
        return URLEncoder.encode(names.name(node), StandardCharsets.UTF_8);
    }

    private static byte[] json(Rows rows) throws IOException {
        return bytes(out -> Format.JSON.write(rows, out));
    }

    private static byte[] bytes(AtomicFile.Content content) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        content.writeTo(out);
        return out.toByteArray();
    }
}
