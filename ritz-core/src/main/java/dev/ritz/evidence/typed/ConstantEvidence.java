package dev.ritz.evidence.typed;

import dev.ritz.evidence.BestNodes;
import dev.ritz.evidence.NodeRows;
import dev.ritz.evidence.NodeVector;
import dev.ritz.graph.LinkTypes;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Triples;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Rules with a fixed node, which are counted when a question needs them. Those of the <i>source</i> read "who binds PTGS2
 * treats this answer", and those of the <i>answer</i> "what this source treats is linked to PTGS2". Scratch space: not
 * thread-safe.
 */
public final class ConstantEvidence {
    /** The columns that are features. */
    public static final List<String> NAMES = List.of(
            "source-best",
            "source-second",
            "source-sum",
            "source-votes",
            "answer-best",
            "answer-second",
            "answer-sum",
            "answer-votes");

    public static final int SOURCE = 0;
    public static final int ANSWER = 4;
    public static final int SUM = 2;
    private static final int VOTES = 3;

    /** The best rule of either kind: its confidence, and its place among the matches. */
    private static final int BEST = 8;

    /** Even samples of so many steps of a node, nodes that share a step, and answers of each bound the work. */
    private static final int STEPS = 96;

    private static final int PEERS = 128;

    private static final int ANSWERS = 48;

    /** The best so many of the answer's rules are applied, unless they hold for more nodes than the second number. */
    private static final int APPLIED = 128;

    private static final int WIDEST = 1_000;

    private final Triples triples;
    private final NodeRows rows;
    private final NodeVector counts;
    private final List<Match> matches = new ArrayList<>();

    /**
     * A rule that holds for an answer.
     *
     * @param ofAnswer whether its step sets out from the answer, and not from the source
     */
    public record Match(boolean ofAnswer, int relation, int node, int hits, int cases) {
        public double confidence() {
            return Rule.confidence(hits, cases);
        }
    }

    public ConstantEvidence(Triples triples) {
        this.triples = triples;
        rows = new NodeRows(triples.nodes().count(), BEST + 2);
        counts = new NodeVector(triples.nodes().count());
    }

    public NodeRows rows() {
        return rows;
    }

    public void ask(int source, int relation) {
        rows.clear();
        matches.clear();
        for (int at : sample(triples.start(source), triples.end(source), STEPS)) {
            applySourceRule(source, relation, triples.relationAt(at), triples.nodeAt(at));
        }
        applyAnswerRules(source, relation);
    }

    private static int[] sample(int from, int to, int most) {
        int[] sample = new int[Math.min(most, to - from)];
        for (int i = 0; i < sample.length; i++) {
            sample[i] = from + (int) ((long) i * (to - from) / sample.length);
        }
        return sample;
    }

    private void applySourceRule(int source, int relation, int step, int fixed) {
        int back = triples.types().inverse(step);
        int start = triples.start(fixed, back);
        int end = triples.end(fixed, back);
        int cases = 0;
        counts.clear();
        for (int at : sample(start, end, PEERS)) {
            int peer = triples.nodeAt(at);
            int first = triples.start(peer, relation);
            int next = first;
            for (;
                    peer != source
                            && next < Math.min(first + ANSWERS, triples.end(peer))
                            && triples.relationAt(next) == relation;
                    next++) {
                counts.add(triples.nodeAt(next), 1);
            }
            cases += next > first ? 1 : 0;
        }
        for (int i = 0; i < counts.size(); i++) {
            add(counts.node(i), SOURCE, step, fixed, (int) counts.get(counts.node(i)), cases, end - start);
        }
    }

    private void applyAnswerRules(int source, int relation) {
        LinkTypes types = triples.types();
        Long2IntOpenHashMap shared = new Long2IntOpenHashMap();
        for (int known : sample(triples.start(source, relation), triples.end(source, relation), ANSWERS)) {
            int answer = triples.nodeAt(known);
            for (int at : sample(triples.start(answer), triples.end(answer), STEPS)) {
                if (triples.nodeAt(at) != source || triples.relationAt(at) != types.inverse(relation)) {
                    shared.addTo(Pairs.pack(types.inverse(triples.relationAt(at)), triples.nodeAt(at)), 1);
                }
            }
        }
        long[] steps = shared.keySet().toLongArray();
        int[] sizes = Arrays.stream(steps)
                .mapToInt(step -> triples.degree(Pairs.targetOf(step), Pairs.sourceOf(step)))
                .toArray();
        BestNodes best = new BestNodes(APPLIED, i -> sizes[i] <= WIDEST && sizes[i] > shared.get(steps[i]));
        IntStream.range(0, steps.length)
                .forEach(i -> best.offer(i, (float) Rule.confidence(shared.get(steps[i]), sizes[i])));
        for (int i : best.nodes()) {
            int back = Pairs.sourceOf(steps[i]);
            int fixed = Pairs.targetOf(steps[i]);
            int hits = shared.get(steps[i]);
            for (int at = triples.start(fixed, back), end = at + sizes[i]; at < end; at++) {
                add(triples.nodeAt(at), ANSWER, types.inverse(back), fixed, hits, sizes[i], sizes[i]);
            }
        }
    }

    private void add(int answer, int kind, int step, int fixed, int hits, int cases, int sharing) {
        float confidence = (float) Rule.confidence(hits, cases);
        int at = rows.open(answer);
        float[] row = rows.values();
        rows.rank(at + kind, 2, confidence);
        row[at + kind + SUM] += confidence * confidence;
        row[at + kind + VOTES] += confidence / (float) Math.sqrt(sharing);
        if (confidence > row[at + BEST]) {
            row[at + BEST] = confidence;
            row[at + BEST + 1] = matches.size();
            matches.add(new Match(kind == ANSWER, step, fixed, hits, cases));
        }
    }

    public Optional<Match> bestMatch(int answer) {
        return rows.get(answer, BEST) > 0
                ? Optional.of(matches.get((int) rows.get(answer, BEST + 1)))
                : Optional.empty();
    }
}
