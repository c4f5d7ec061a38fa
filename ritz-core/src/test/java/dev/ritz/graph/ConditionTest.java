package dev.ritz.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.support.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionTest {
    private static final Network SHOP = new Network(
                    Graph.of(4, 0, 1), NodeNames.of(List.of("a", "b", "c", "d")), List.of(), null)
            .withKeptColumns(new KeptColumns(Map.of(
                    "Stock", List.of("0", "9.0", "10", ""),
                    "genre", List.of("Drama|Comedy", "comedy", "Dark Comedy", ""),
                    "code", List.of("007", "7", "", ""),
                    "id", List.of("9007199254740993", "9007199254740992", "", ""),
                    "since", List.of("2020-01-31T00:00:00Z", "2020-01-31T18:00:00Z", "2020-02-01T00:00:00Z", ""))));

    private static String passing(String condition) {
        return IntStream.range(0, 4)
                .filter(Condition.all(List.of(Condition.parse(condition)), SHOP, Side.SOURCE))
                .mapToObj(String::valueOf)
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource({
        "stock>0,12",
        "stock >= 10,2",
        "stock<10,01",
        "stock=9,1",
        "stock!=9,023",
        "stock=,3",
        "genre=Comedy,01",
        "genre!=comedy,23",
        "code=7,1",
        "id=9007199254740993,0",
        "since=2020-01-31,01",
        "since>2020-01-31,2"
    })
    void aConditionChoosesNodes(String condition, String nodes) {
        assertThat(passing(condition)).isEqualTo(nodes);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "stock|a column, one of",
                "stock=>1|a column, one of",
                "genre>A|numbers or dates",
                "stock>1,5|holds numbers",
                "since>2020|holds dates",
                "price<3|has not kept"
            })
    void anUnclearConditionIsRefused(String condition, String cause) {
        assertThatThrownBy(() -> passing(condition))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }
}
