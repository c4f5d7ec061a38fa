package dev.ritz.spark;

import dev.ritz.LinkModel;
import dev.ritz.NodePair;
import dev.ritz.Query;
import dev.ritz.Scores;
import dev.ritz.Suggestion;
import dev.ritz.Unknown;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.support.Job;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;

/**
 * A model in an executor, shared by its tasks. Unless the graph is large, and so was saved with all its
 * tables, the first question prepares it on all the executor's cores, since the other tasks wait for that too. After
 * that each task keeps to its own thread.
 */
final class ServedModel {
    private final LinkModel model;

    ServedModel(LinkModel model) {
        this.model = model;
    }

    Network network() {
        return model.network();
    }

    boolean hasType(String name) {
        return model.directory().hasType(name);
    }

    Scores score(List<NodePair> pairs) {
        stopIfKilled();
        // Prepares the tables, if need be, on all the cores.
        model.score(List.of());
        return model.using(Job.SERIAL).scores(pairs, Unknown.FAIL);
    }

    List<Suggestion> suggest(int node, Side side, String type, int top, double minConfidence) {
        stopIfKilled();
        // One node's list is one piece of work, which a job leaves on the calling thread.
        return model.suggest(Query.forNode(network().names().name(node))
                .on(side)
                .type(type)
                .top(top)
                .minConfidence(minConfidence));
    }

    private static void stopIfKilled() {
        if (TaskContext.get().isInterrupted()) {
            throw new TaskKilledException();
        }
    }
}
