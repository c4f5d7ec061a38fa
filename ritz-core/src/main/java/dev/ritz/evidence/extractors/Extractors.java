package dev.ritz.evidence.extractors;

import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.graph.Negatives;
import java.util.List;

/** Every feature extractor. One line here puts an extractor in the plan of new models, and changes no saved one. */
public final class Extractors {
    private Extractors() {}

    public static List<FeatureExtractor> all() {
        return List.of(
                new Degrees(),
                new Connectivity(),
                new Overlap(),
                new Walks(),
                new MeetingWalks(),
                new PathSpread(),
                new NearestNeighbours(),
                new Sketches(),
                new Content(),
                new Places(),
                new ColumnMatches(),
                new MatchedWalks(),
                new ColumnProfiles(),
                new ColumnTraits(),
                new LikeNodes(),
                new LikeWords(),
                new ColumnPrior(),
                new Direction(),
                new LinkWeights(),
                new NegativeLinks("dislikes", Negatives.Kind.DISLIKE),
                new NegativeLinks("non-links", Negatives.Kind.NON_LINK),
                new SignedRatings(),
                new Recency(),
                new EventHistory(),
                new LinkFrequency(),
                new GroupWalks(),
                new SignedDecoder(),
                new Completion(),
                new Rules(),
                new TypeFit(),
                new ComplexDecoder());
    }

    public static FeatureExtractor withId(String id) {
        return all().stream()
                .filter(extractor -> extractor.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
