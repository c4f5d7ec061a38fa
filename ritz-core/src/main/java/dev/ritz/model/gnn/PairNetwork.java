package dev.ritz.model.gnn;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.support.Job;

/** A network over one set of nodes, in two stages: what it computes once for a graph, and what for each pair. */
@FunctionalInterface
interface PairNetwork {
    Decoder encode(Tape tape, Graph graph);

    /** The same network, made ready for pairs that every epoch asks about. */
    default PairNetwork expecting(Pairs pairs, Job job) {
        return this;
    }

    /** The second stage. In training it runs on the tape of the first; in scoring, on any tape and thread. */
    @FunctionalInterface
    interface Decoder {
        /** A row for each pair, with its log-odds first. Any further columns are log-odds that only training uses. */
        Tensor logits(Tape tape, Pairs pairs);
    }
}
