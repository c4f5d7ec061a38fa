package dev.ritz.model.plus;

import dev.ritz.evidence.Evidence;
import dev.ritz.sampling.Holdout;
import dev.ritz.support.Job;
import java.util.List;

/** How the examples of one task are made: like the questions that the model will be asked. */
interface Drill {
    Rounds rounds();

    /** The examples of a round, whose visible links the evidence describes. */
    Harvest harvest(Holdout round, Evidence evidence, long seed, Slice slice, Job job);

    /** Those of a round's pairs that the block would be asked about. */
    List<Example> forBlock(List<Example> pairs, Screen screen, Job job);
}
