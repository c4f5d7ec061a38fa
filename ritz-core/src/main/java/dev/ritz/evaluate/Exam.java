package dev.ritz.evaluate;

import dev.ritz.support.Job;
import java.util.List;
import java.util.Map;

/** The same questions about one view, for every contender. */
interface Exam {
    /** The names of the metrics that {@link #take} gives. */
    List<String> metrics();

    /** The metric that decides who is best, unless another is chosen. */
    String mainMetric();

    /** Each metric as a share from 0 to 1. */
    Map<String, Double> take(Contender.Entry entry, Job job);
}
