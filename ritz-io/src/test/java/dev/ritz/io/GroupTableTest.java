package dev.ritz.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.graph.Network;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GroupTableTest {
    private static final String ROWS =
            "paper,author,year\n1,Ann,2020\n2,Cy,2021\n1,Bob,2020\n1,Cy,2020\n2,Di,2021\n3,Ed,2021\n";
    private static final ReadOptions LISTS = ReadOptions.defaults().withMemberColumn("authors");
    private static final ReadOptions GROUPS =
            ReadOptions.defaults().withGroupColumn("paper").withMemberColumn("author");

    @TempDir
    Path folder;

    private Path file(String text) {
        return Read.write(folder.resolve("groups.csv"), text);
    }

    @Test
    void rowsThatShareAGroupLinkItsMembers() {
        Read read = Read.of(file(ROWS), GROUPS);
        assertThat(read.nodes()).containsExactly("Ann", "Bob", "Cy", "Di", "Ed");
        assertThat(read.network().graph().values().weights().toArray()).containsExactlyInAnyOrder(0.5f, 0.5f, 0.5f, 1);
        assertThat(read.network().graph().values().firstTimes().toArray())
                .containsExactlyInAnyOrder(2020, 2020, 2020, 2021);
        assertThat(read.notes().get(0))
                .contains(
                        "4 undirected links among 5 nodes, from 2 groups; group 'paper', member 'author', time 'year'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ann; Bob; Cy/Cy;Di/Ed",
                "Ann|Bob|Cy/Cy|Di|/Ed",
                "\"Ann, Bob, Cy\"/\"Cy,Di\"/Ed",
                "\"Ann, Bob, and Cy\"/Cy and Di/Ed",
                "Ann and Bob and Cy/Cy and Di/Ed",
                "\"['Ann', 'Bob', 'Cy']\"/\"['Cy', 'Di']\"/['Ed']",
                "\"[\"\"Ann\"\",\"\"Bob\"\",\"\"Cy\"\"]\"/\"[\"\"Cy\"\",\"\"Di\"\"]\"/\"[\"\"Ed\"\"]\"",
                "\"{Ann,Bob,Cy}\"/\"{Cy,Di}\"/{Ed}"
            })
    void aCellMayListTheMembers(String spelling) {
        Read rows = Read.of(file(ROWS), GROUPS);
        String[] cells = spelling.split("/", -1);
        String text = "paper,Authors,year\n1,%s,2020\n2,%s,2021\n3,%s,2021\n".formatted((Object[]) cells);
        for (ReadOptions options : List.of(LISTS, LISTS.withGroupColumn("paper"))) {
            assertThat(Read.of(file(text), options).links()).isEqualTo(rows.links());
            assertThat(Read.of(file(text), options).nodes()).isEqualTo(rows.nodes());
        }
        assertThat(Read.of(file("authors\n" + String.join("\n", cells)), LISTS).nodes())
                .isEqualTo(rows.nodes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"; ", " and "})
    void aCommaInANameStays(String separator) {
        String text = "id,authors\n1,\"Lee, K.%sNg, A.\"\n2,\"Roy, B.\"\n".formatted(separator);
        assertThat(Read.of(file(text), LISTS).nodes()).containsExactly("Lee, K.", "Ng, A.", "Roy, B.");
    }

    @Test
    void aLaterFileIsReadAsGroupsToo() {
        Network first = Read.of(file(ROWS), GROUPS).network();
        Read later = Read.of(
                file("Author,Year,Paper\nx,2022,9\ny,2022,9\nz,2023,8\nx,2023,8\n"),
                ReadOptions.defaults().like(first));
        assertThat(later.network().graph().groups().count()).isEqualTo(2);
        assertThat(later.nodes()).containsExactly("x", "y", "z");
    }

    @Test
    void whatCannotBeGroupsIsRefused() {
        assertThat(Read.refusal(file(ROWS), ReadOptions.defaults().withMemberColumn("author")))
                .contains("give --group-column");
        assertThat(Read.refusal(file(ROWS), ReadOptions.defaults().withGroupColumn("paper")))
                .contains("needs --member-column");
        assertThat(Read.refusal(file(ROWS), GROUPS.withDirected(true))).contains("leave out --directed");
        assertThat(Read.refusal(file(ROWS), GROUPS.withMinWeight(1.0))).contains("weighed by its size");
        assertThat(Read.refusal(file(ROWS + ",Flo,2021\n"), GROUPS)).contains("line 8", "'paper' is empty");
        assertThat(Read.refusal(file("paper,author\n1,a\n2,b\n"), GROUPS)).contains("no group has two members");
    }

    @Test
    void aYearIsATimeUnlessItDescribesOneEnd() {
        assertThat(Read.of(file("source,target,Year\na,b,2020\nb,c,2021\n"))
                        .network()
                        .graph()
                        .values()
                        .firstTimes()
                        .toArray())
                .containsExactlyInAnyOrder(2020, 2021);
        assertThat(Read.of(file("source,target,year\na,b,1\nb,c,3\n"))
                        .network()
                        .graph()
                        .values()
                        .timed())
                .isFalse();
        StringBuilder ratings = new StringBuilder("user,movie,year\n");
        for (int row = 0; row < 60; row++) {
            ratings.append("u%d,m%d,%d\n".formatted(row % 11, row % 7, 1990 + row % 7));
        }
        assertThat(Read.of(file(ratings.toString())).reading().unusedColumns()).containsExactly("year");
    }
}
