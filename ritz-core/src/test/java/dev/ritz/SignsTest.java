package dev.ritz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.model.Setting;
import dev.ritz.support.Job;
import dev.ritz.testing.Camps;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SignsTest {
    private static final Network NETWORK =
            Camps.signed(NetworkBuilder.undirected()).build();
    private static final LinkModel MODEL =
            Ritz.train(NETWORK, Catalog.named(Catalog.DEFAULT).with(Setting.EPOCHS, 3));
    private static final List<NodePair> UNMET =
            IntStream.range(1, 10).mapToObj(v -> new NodePair("n0", "n" + v)).toList();

    @Test
    void positiveTellsTheCampsApartAndSurvivesSaving(@TempDir Path folder) {
        Scores scores = MODEL.scores(UNMET, Unknown.FAIL);
        MODEL.save(folder.resolve("signed.ritz"));
        Scores saved = Ritz.load(folder.resolve("signed.ritz")).scores(UNMET, Unknown.FAIL);
        for (int v = 1; v < 10; v++) {
            assertThat(scores.positive(v - 1))
                    .isCloseTo(v % 2 == 0 ? 1 : 0, within(0.2))
                    .isEqualTo(saved.positive(v - 1));
        }
    }

    @Test
    void aDislikeIsKnownAndNeitherSuggestedNorExplained() {
        Triples dislikes = NETWORK.negatives().evidence().findFirst().orElseThrow();
        String u = NETWORK.names().name(dislikes.head(0));
        String v = NETWORK.names().name(dislikes.tail(0));
        Scores scores = MODEL.scoresWithConfidence(List.of(new NodePair(v, u)), Unknown.FAIL);
        assertThat(scores.known(0)).isTrue();
        assertThat(scores.positive(0)).isZero();
        assertThat(scores.confidence(0)).isNaN();
        assertThat(MODEL.suggest(u, Camps.NODES))
                .isNotEmpty()
                .noneMatch(next -> next.target().equals(v));
        assertThatThrownBy(() -> MODEL.explain(u, v)).hasMessageContaining("never suggested");
    }

    @Test
    void aScoredPairHasItsConfidenceInTheList() {
        List<Suggestion> list = MODEL.suggest("n3", 40);
        Scores scores = MODEL.scoresWithConfidence(
                list.stream().map(next -> new NodePair("n3", next.target())).toList(), Unknown.FAIL);
        assertThat(IntStream.range(0, 40).mapToObj(scores::confidence))
                .isEqualTo(list.stream().map(Suggestion::confidence).toList());
    }

    /** All films have alike links, but the odd ones are known not to suit many users. */
    @Test
    void knownNonLinksLowerPairsLikeThem() {
        assertThat(leadOfEvenFilms(/* told= */ true)).isGreaterThan(leadOfEvenFilms(/* told= */ false) + 0.1);
    }

    private static double leadOfEvenFilms(boolean told) {
        NetworkBuilder builder = NetworkBuilder.twoSided();
        Random random = new Random(2);
        for (int user = 0; user < 120; user++) {
            for (int film = 0; film < 30; film++) {
                if (random.nextDouble() < 0.3) {
                    builder.addLink("u" + user, "f" + film);
                } else if (film % 2 == 1 && random.nextDouble() < 0.6 && told) {
                    builder.addNonLink("u" + user, "f" + film);
                }
            }
        }
        LinkModel model = Ritz.trainOnDemand(builder.build(), MODEL.trainer(), Job.onAllCores());
        double[] scores = model.score(IntStream.range(0, 40 * 30)
                .mapToObj(i -> new NodePair("u" + i / 30, "f" + i % 30))
                .toList());
        return IntStream.range(0, scores.length / 2)
                .mapToDouble(i -> scores[2 * i] - scores[2 * i + 1])
                .average()
                .orElseThrow();
    }

    @Test
    void similarityIsTheCosineOfSignedLinks() {
        Network tastes = NetworkBuilder.twoSided()
                .addLink("ann", "x", 1)
                .addLink("ann", "y", 1)
                .addLink("ann", "z", -1)
                .addLink("ann", "w", 1)
                .addLink("bob", "x", 1)
                .addLink("bob", "z", -1)
                .addLink("cy", "x", 1)
                .addLink("cy", "y", 1)
                .addLink("cy", "z", 1)
                .addLink("dee", "x", -1)
                .build();
        assertThat(Ritz.train(tastes, Catalog.named("ra")).similar("ann", 5))
                .extracting(SimilarNode::target, SimilarNode::similarity, SimilarNode::why)
                .containsExactly(
                        tuple("bob", 2 / Math.sqrt(8), "1 link in common, and 1 dislike"),
                        tuple("cy", 1 / Math.sqrt(12), "2 links in common; they disagree on 1"));
    }

    @Test
    void theProductsOfVectorsRankAsTheModelDoes() {
        NodeVectors vectors = MODEL.vectors();
        int agreed = 0;
        for (int node = 0; node < 10; node++) {
            float[] source = vectors.of(Side.SOURCE, "n" + node);
            List<String> list = MODEL.suggest("n" + node, Camps.NODES).stream()
                    .map(Suggestion::target)
                    .toList();
            Comparator<String> byProduct = Comparator.comparingDouble(target -> {
                float[] other = vectors.of(Side.TARGET, target);
                return -IntStream.range(0, source.length)
                        .mapToDouble(k -> source[k] * other[k])
                        .sum();
            });
            agreed += (int) list.stream()
                    .sorted(byProduct)
                    .limit(10)
                    .filter(list.subList(0, 10)::contains)
                    .count();
        }
        assertThat(agreed).isGreaterThan(80);
    }
}
