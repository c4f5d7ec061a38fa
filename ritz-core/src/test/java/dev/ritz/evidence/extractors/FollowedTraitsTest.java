package dev.ritz.evidence.extractors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeaturePlan;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Change;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FollowedTraitsTest {
    @Test
    void aBusySourceThatWasSilentIsActiveAfterOneNewLink() {
        NetworkBuilder links = NetworkBuilder.undirected();
        IntStream.range(0, 200)
                .forEach(i -> links.addLink("dormant", "n" + i, 1, i).addLink("n" + i, "n" + (i + 1), 1, 1000 + i));
        Network before = links.build();
        Network after = before.with(List.of(Change.addLink("dormant", "n200").at(2000)));
        PairFeatures features = FeaturePlan.choose(List.of(new Recency()), Planning.of(View.of(before), true, 0))
                .on(View.of(before), Job.SERIAL);
        int column = features.features().stream().map(Feature::id).toList().indexOf("recency/since-last.source");
        int dormant = before.names().find(Side.SOURCE, "dormant");
        int[] target = {before.names().find(Side.SOURCE, "n5")};

        // Its latest link has half of all links after it, and then none.
        assertThat(features.<Float>from(
                        dormant, source -> source.describe(target).get(0, column)))
                .isBetween(0.5f, 0.51f);
        assertThat(features.after(View.of(after))
                        .<Float>from(dormant, source -> source.describe(target).get(0, column)))
                .isBetween(0f, 0.01f);
    }
}
