package dev.ritz.spark;

import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Proposal;
import dev.ritz.suggest.Question;
import dev.ritz.support.Job;
import java.util.List;
import java.util.Optional;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.jspecify.annotations.Nullable;

/**
 * A model in an executor, shared by its tasks. The first question prepares the graph on all the executor's cores, since
 * the other tasks wait for that too. After that each task keeps to its own thread.
 */
final class ServedModel {
    private final Predictor predictor;
    private final Job preparing;
    private @Nullable HubOrder hubs;

    ServedModel(Predictor predictor, Job preparing) {
        this.predictor = predictor;
        this.preparing = preparing;
    }

    Network network() {
        return predictor.network();
    }

    synchronized HubOrder hubs() {
        if (hubs == null) {
            hubs = new HubOrder(network().graph());
        }
        return hubs;
    }

    double[] score(Pairs pairs) {
        stopIfKilled();
        predictor.score(Pairs.NONE, preparing);
        return predictor.score(pairs, Job.SERIAL);
    }

    List<Proposal> suggest(int node, int top, double minConfidence) {
        stopIfKilled();
        Side side = network().graph().nodes().side(node);
        // One node's list is one piece of work, which a job leaves on the calling thread.
        return predictor.suggestAll(
                new Question(
                        side, Optional.of(new int[] {node}), top, false, Optional.empty(), Pairs.NONE, minConfidence),
                preparing);
    }

    private static void stopIfKilled() {
        if (TaskContext.get().isInterrupted()) {
            throw new TaskKilledException();
        }
    }
}
