package dev.ritz.evidence;

import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import dev.ritz.support.Pool;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The steps of a {@link FeaturePlan}, extracted on one view, from which those of its changed views follow. */
final class PreparedPlan {
    private static final int SPARE_NODES = 4_096;

    private final View view;
    private final List<Extraction> steps = new ArrayList<>();
    private final Declarations all = new Declarations();
    private final Lazy<PairFeatures> stale = new Lazy<>();
    private final Map<Integer, Pool<PairFeatures.Scratch>> scratch = new ConcurrentHashMap<>();

    PreparedPlan(List<FeaturePlan.Step> plan, View view, boolean suggesting, Job job) {
        this.view = view;
        for (FeaturePlan.Step step : plan) {
            Extraction extraction = Extraction.of(step, view, suggesting, job, all);
            steps.add(extraction);
            all.addAll(extraction.declared());
        }
    }

    PairFeatures features() {
        return reading(all);
    }

    PairFeatures after(View changed) {
        View now = changed.with(view.tables());
        StaleFeatures old = new StaleFeatures(stale.get(this::notFollowing), new StandIns(view, changed.graph()));
        Declarations next = new Declarations();
        for (Extraction step : steps) {
            next.addAll(step.followsChanges() ? step.after(now, next).declared() : old.of(step.declared()));
        }
        next.readers.add(old.reader());
        // The arrays over all nodes are shared by the changed views that fit in them.
        int room = (changed.graph().nodeCount() / SPARE_NODES + 1) * SPARE_NODES;
        scratch.keySet().retainAll(Set.of(room));
        return new PairFeatures(this, next, scratch.computeIfAbsent(room, PairFeatures.Scratch::pool));
    }

    /** With all the columns, of which only those of the extractors that do not follow changes are written. */
    private PairFeatures notFollowing() {
        Declarations some = new Declarations();
        some.features.putAll(all.features);
        steps.stream().filter(step -> !step.followsChanges()).forEach(step -> some.addAll(step.declared()));
        return reading(some);
    }

    private PairFeatures reading(Declarations declared) {
        return new PairFeatures(
                this, declared, PairFeatures.Scratch.pool(view.graph().nodeCount()));
    }
}
