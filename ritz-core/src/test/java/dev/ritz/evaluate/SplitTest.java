package dev.ritz.evaluate;

import static dev.ritz.evaluate.TestNetworks.named;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.TrainingData;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Lazy;
import dev.ritz.testing.Knowledge;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitTest {
    private static final Network TIMED = named(timed(TestGraphs.random(40, 200, 1)));
    private static final Network RING = named(TestGraphs.ring(8));

    /** Link i appears at time i, and is repeated long after all have appeared. */
    private static Graph timed(Graph graph) {
        GraphBuilder builder = new GraphBuilder(graph.nodes(), false);
        for (int i = 0; i < graph.linkCount(); i++) {
            builder.add(graph.links().source(i), graph.links().target(i), 2, i, 1000);
        }
        return builder.build();
    }

    private static int seen(View view, Pairs pairs) {
        return pairs.filter(i -> view.graph().hasLink(pairs.source(i), pairs.target(i)))
                .size();
    }

    @ParameterizedTest
    @CsvSource({
        "NCN,140,20,140,40,40",
        "BUDDY,140,20,160,40,40",
        "SEAL,180,0,180,20,20",
        "TIME,140,20,160,40,40",
        "RANKING,180,0,180,20,0"
    })
    void eachProtocolHasItsSharesAndShowsNoAskedLink(
            Protocol protocol, int training, int validation, int atTest, int test, int nonLinks) {
        Split split = protocol.split(TIMED, 3);
        Pairs validating = validation == 0 ? Pairs.NONE : split.validation().all();
        assertThat(split.training().graph().linkCount()).isEqualTo(training);
        assertThat(validating.size()).isEqualTo(2 * validation);
        assertThat(split.atTest().graph().linkCount()).isEqualTo(atTest);
        assertThat(split.validationVisible()).isEqualTo(atTest > training);
        assertThat(split.test().nonLinks().size()).isEqualTo(nonLinks);

        Pairs asked = validating.concat(split.test().all());
        assertThat(IntStream.range(0, asked.size()).mapToLong(asked::packed)).doesNotHaveDuplicates();
        assertThat(seen(View.of(TIMED), asked)).isEqualTo(validation + test);
        assertThat(seen(split.training(), asked)).isZero();
        assertThat(seen(split.atTest(), split.test().all())).isZero();
        assertThat(split.atTest().graph().values().timed()).isEqualTo(protocol == Protocol.TIME);
        assertThat(split.atTest().graph().values().weights().toArray()).containsOnly(2);

        Split tuning = split.forTuning();
        assertThat(seen(
                        tuning.training(),
                        tuning.validation().all().concat(split.test().links())))
                .isZero();
    }

    @Test
    void byTimeAViewHoldsNothingFromItsFuture() {
        Split split = Protocol.TIME.split(TIMED, 0);
        assertThat(split.test().links()).isEqualTo(TIMED.graph().links().slice(160, 200));
        assertThat(Arrays.stream(split.training().graph().values().lastTimes().toArray())
                        .max())
                .hasValue(139);
        assertThat(Arrays.stream(split.atTest().graph().values().lastTimes().toArray())
                        .max())
                .hasValue(159);
        assertThat(Protocol.RANKING.splitByTime(TIMED, 0).test().links())
                .isEqualTo(TIMED.graph().links().slice(180, 200));
        assertThatThrownBy(() -> Protocol.TIME.split(RING, 0)).hasMessageContaining("'timeColumn'");
    }

    @Test
    void repeatsInTheYearOfTheTestAreUnseenEvenInTheLargestComponent() {
        Network network = Protocol.BUDDY.scope(NetworkBuilder.undirected()
                .addLink("x", "y", 1, 2016)
                .addLink("a", "b", 1, 2016)
                .addLink("a", "b", 2, 2017)
                .addLink("a", "b", 4, 2018)
                .addLink("b", "c", 8, 2017)
                .addLink("c", "d", 1, 2018)
                .build());
        Pairs test =
                Pairs.of(network.names().find(Side.SOURCE, "c"), network.names().find(Side.SOURCE, "d"));
        LinkValues seen = Partition.of(Questions.ranked(test))
                .applyTo(network)
                .training()
                .graph()
                .values();
        assertThat(seen.weights().toArray()).containsExactlyInAnyOrder(3, 8);
        assertThat(seen.lastTimes().toArray()).containsOnly(2017);
    }

    @Test
    void theLargestComponentKeepsItsNamesSidesAndFeatures() {
        Network plain = named(new GraphBuilder(Nodes.numbered(3, 3), false)
                .addAll(Pairs.of(0, 4, 1, 3, 1, 5, 2, 5))
                .build());
        SparseMatrix.Builder rows = new SparseMatrix.Builder(1);
        for (int node = 0; node < 6; node++) {
            rows.add(0, node + 1);
            rows.endRow();
        }
        Network part = Protocol.BUDDY.scope(
                new Network(plain.graph(), plain.names(), List.of(), NodeFeatures.of(rows.build())));
        assertThat(part.graph().links()).isEqualTo(Pairs.of(0, 2, 0, 3, 1, 3));
        assertThat(part.features().toDense().values()).containsExactly(2, 3, 4, 6);
        assertThat(part.names().on(Side.TARGET))
                .containsExactly(plain.names().name(3), plain.names().name(5));
    }

    @Test
    void graphsThatCannotBeSplitAreRefusedAtOnce() {
        assertThatThrownBy(() -> Protocol.NCN.split(named(Graph.of(2, 0, 1)), 0))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("too few links");
        assertThatThrownBy(() -> Protocol.NCN.split(named(TestGraphs.complete(9)), 0))
                .hasMessageContaining("only 0");
    }

    @Test
    void aSuppliedSplitIsUsedAsItIs() {
        Questions test = Questions.shared(Pairs.of(3, 2), Pairs.of(6, 1, 0, 4));
        Split split = Partition.of(test)
                .withTraining(Pairs.of(1, 0, 5, 5, 1, 2))
                .withValidation(Questions.shared(Pairs.of(2, 7), Pairs.of(1, 5)), true)
                .applyTo(RING);
        assertThat(split.test()).isEqualTo(test);
        assertThat(split.training().graph().links()).isEqualTo(Pairs.of(0, 1, 1, 2));
        assertThat(split.atTest().graph().links()).isEqualTo(Pairs.of(0, 1, 1, 2, 2, 7));
    }

    @Test
    void aSuppliedSplitThatShowsAnAskedLinkOrIsOfAnotherGraphIsRefused() {
        Partition partition = Partition.of(Questions.ranked(Pairs.of(1, 0)));
        assertThatThrownBy(() -> partition.withTraining(Pairs.of(0, 1)).applyTo(RING))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("is also a training link");
        assertThatThrownBy(() -> partition
                        .withValidation(Questions.ranked(Pairs.of(0, 1)), true)
                        .applyTo(RING))
                .hasMessageContaining("is also a validation link");
        assertThatThrownBy(() -> partition.withTraining(Pairs.of(0, 4)).applyTo(RING))
                .hasMessageContaining("not in the graph");
    }

    @Test
    void aChangedTestSetLeavesTheTrainingDataAsItWas() {
        Pairs links = TIMED.graph().links();
        Questions validation = Questions.shared(links.slice(100, 110), Pairs.of(0, 0));
        List<TrainingData> given = IntStream.of(120, 150)
                .mapToObj(from -> Partition.of(Questions.shared(links.slice(from, from + 9), Pairs.of(1, 1)))
                        .withTraining(links.slice(0, 100))
                        .withValidation(validation, true)
                        .applyTo(TIMED)
                        .trainingData())
                .toList();
        assertThat(given.get(0))
                .usingRecursiveComparison()
                .ignoringFieldsOfTypes(Lazy.class)
                .isEqualTo(given.get(1));
    }

    @Test
    void aLaterPeriodMayRepeatLinksOfAnEarlierOne() {
        Pairs first = TIMED.graph().links().slice(0, 1);
        Split split = Partition.of(Questions.ranked(first))
                .withValidation(Questions.ranked(first), true)
                .applyToEarlierPeriod(
                        TIMED, Protocol.FIXED, new LinkValues(new float[] {3}, new double[] {2000}, new double[] {2000
                        }));
        assertThat(split.training().graph()).isSameAs(TIMED.graph());
        assertThat(split.atTest().graph().values().weight(0)).isEqualTo(5);
        assertThat(split.atTest().graph().values().lastTime(0)).isEqualTo(2000);
    }

    @Test
    void aHiddenLinkIsNotShownAsItsMirror() {
        Split split = Protocol.NCN.split(Knowledge.random(60, 200, true, 0), 0);
        Pairs test = split.test().links();
        assertThat(test.filter(i -> split.atTest().graph().joins(test.source(i), test.target(i)))
                        .size())
                .isZero();
        assertThat(Protocol.NCN
                        .scope(Knowledge.random(60, 200, false, 0))
                        .graph()
                        .directed())
                .isTrue();
    }
}
