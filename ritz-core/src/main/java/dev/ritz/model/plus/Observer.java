package dev.ritz.model.plus;

import dev.ritz.evidence.Aspects;
import dev.ritz.evidence.Evidence;
import dev.ritz.evidence.Survey;
import dev.ritz.graph.Graph;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.model.Task;
import dev.ritz.sampling.View;
import dev.ritz.subgraph.Subgraphs;
import dev.ritz.support.Job;

/** Turns a graph into the model's inputs, in the same way for a round of training and for the graph that is asked about. */
record Observer(Settings settings, Survey.Plan plan) {
    static Observer of(Settings settings, Aspects aspects, View view, Task task, Job job) {
        boolean withDecoder = settings.get(LlwlcPlus.INPUTS).decoder;
        return new Observer(
                settings, Survey.Plan.of(view, aspects, task == Task.SUGGEST, withDecoder, settings.seed(), job));
    }

    Inputs inputs() {
        return settings.get(LlwlcPlus.INPUTS);
    }

    Evidence evidence(View view, Job job) {
        return Survey.of(view, plan, job.silent());
    }

    PairSpectra spectra(Graph graph) {
        return new PairSpectra(
                new Subgraphs(graph, settings.get(Setting.HOPS), settings.get(Setting.MAX_NODES), settings.seed()));
    }
}
