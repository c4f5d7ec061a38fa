package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.web.server.Server;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The server says what the command line says, byte for byte, with the default model. */
class ServerAnswersTest {
    @TempDir
    static Path folder;

    private static Workspace files;
    private static Path model;
    private static Server server;
    private static Http http;

    @BeforeAll
    static void start() {
        files = new Workspace(folder);
        model = folder.resolve("model.ritz");
        Run.of("train", files.pairs("graph.csv", links("Zoë & 007,n3", "Zoë & 007,n4")), "--epochs=1", "--out", model)
                .ok();
        server = Http.serve(model);
        http = new Http(server.uri());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static List<String> links(String... more) {
        return Stream.concat(Workspace.communities().stream(), Stream.of(more)).toList();
    }

    private static String command(String name, Object... options) {
        return Run.of(Stream.concat(Stream.of(name, model), Stream.of(options)).toArray())
                .ok()
                .out();
    }

    private static List<String> column(JsonNode rows, String name) {
        return rows.valueStream().map(row -> row.get(name).asString()).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            suggest?node=n0                                 | suggest,--for=n0,--format=json
            suggest?node=n7&node=n1&top=3&format=csv        | suggest,--for=n7,--for=n1,--top=3
            suggest?node=n7&node=n1&overall=true            | suggest,--for=n7,--for=n1,--overall,--format=json
            suggest?node=Zo%C3%AB+%26+007&minConfidence=0.01 | suggest,--for=Zoë & 007,--min-confidence=0.01,--format=json
            explain?source=n0&target=n21&removals=2         | explain,n0,n21,--removals=2,--format=json
            model                                           | info,--format=json
            """)
    void aGetEqualsItsCommand(String request, String line) {
        List<String> words = List.of(line.split(",", -1));

        assertThat(http.get("v1/" + request).ok())
                .isEqualTo(command(words.get(0), words.stream().skip(1).toArray()));
    }

    @Test
    void filtersEqualThoseOfTheCommand() {
        Http.Answer answer =
                http.post("v1/suggest", "{'node':'n0','among':['n21','n22','n23'],'exclude':[['n22','n0']]}");

        assertThat(column(answer.json(), "target")).isNotEmpty().isSubsetOf("n21", "n23");
        assertThat(answer.ok())
                .isEqualTo(command(
                        "suggest",
                        "--for=n0",
                        "--among=" + files.file("among.txt", "n21", "n22", "n23"),
                        "--exclude=" + files.pairs("exclude.csv", "n22,n0"),
                        "--format=json"));
    }

    @Test
    void scoresEqualThoseOfTheCommand() {
        assertThat(http.post("v1/score", "{'pairs':[['n9','n0'],{'source':'n3','target':'n3'},['n3','Zoë & 007']]}")
                        .ok())
                .isEqualTo(
                        command("score", files.pairs("three.csv", "n9,n0", "n3,n3", "n3,Zoë & 007"), "--format=json"));
        assertThat(http.get("v1/score?source=n9&target=n0&format=csv").ok())
                .isEqualTo(command("score", files.pairs("one.csv", "n9,n0")));
    }

    @Test
    void aNewNodeIsAnsweredMuchAsInAGraphThatHasItAndThenForgotten() {
        Path grown = files.pairs("grown.csv", links("Zoë & 007,n3", "Zoë & 007,n4", "new,n11", "new,n12"));

        List<String> wanted =
                Run.of("suggest", model, "--graph", grown, "--for=new").ok().column("target");
        assertThat(column(
                        http.post(
                                        "v1/suggest",
                                        "{'newNode':{'name':'new','linkedTo':['n11','n12'],'weights':{'n11':2}},'top':5}")
                                .json(),
                        "target"))
                .hasSize(5)
                .isSubsetOf(wanted);
        assertThat(http.get("v1/suggest?node=new").refusal(404)).contains("'new'");
    }

    @Test
    void theListsOfTargetsEqualThoseOfTheCommand() {
        Path twoSided = folder.resolve("two-sided.ritz");
        Run.of("train", files.pairs("sides.csv", links()), "--bipartite", "--model=katz", "--out", twoSided)
                .ok();
        try (Server other = Http.serve(twoSided)) {
            assertThat(new Http(other.uri())
                            .get("v1/suggest?node=n5&side=target&format=csv")
                            .ok())
                    .hasLineCount(11)
                    .isEqualTo(Run.of("suggest", twoSided, "--for=n5", "--side=target")
                            .out());
        }
    }

    @Test
    void searchPutsAWholeNameFirstAndIgnoresCaseAndAccents() {
        assertThat(column(http.get("v1/nodes?q=N2&top=100").json(), "name"))
                .startsWith("n2")
                .hasSize(11);
        assertThat(column(http.get("v1/nodes?q=zoe").json(), "name")).containsExactly("Zoë & 007");
        assertThat(http.get("v1/nodes?q=absent").json()).isEmpty();
    }

    @Test
    void theNeighbourhoodHoldsTheSuggestionsAndOnlyRealLinks() {
        JsonNode around = http.get("v1/neighbourhood?node=n0").json();
        List<String> names = column(around.get("nodes"), "name");

        assertThat(around.get("suggestions"))
                .isEqualTo(http.get("v1/suggest?node=n0").json());
        assertThat(around.get("links").valueStream()).isNotEmpty().allSatisfy(link -> {
            String u = names.get(link.get(0).asInt());
            String v = names.get(link.get(1).asInt());
            assertThat(links("Zoë & 007,n3", "Zoë & 007,n4")).containsAnyOf(u + "," + v, v + "," + u);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "/v1/suggest,node=n0",
        "/v1/score,source=n0&target=n9",
        "/v1/explain,source=n0&target=n21&removals=0",
        "/v1/nodes,q=n",
        "/v1/similar,node=n0",
        "/v1/audit,top=2",
        "/v1/score,source=n0&target=n29&confidence=true",
        "/v1/neighbourhood,node=n0",
        "/v1/links,node=n0",
        "/v1/model,''",
        "/health,''"
    })
    void anAnswerHasTheFieldsThatOpenApiDescribes(String path, String query) {
        JsonNode api = http.get("openapi.json").json();
        JsonNode schema = api.get("paths").get(path).at("/get/responses/200/content/application~1json/schema");

        assertThat(schema.isObject()).isTrue();
        assertFields(http.get(path + "?" + query).json(), schema, api);
    }

    private static void assertFields(JsonNode value, JsonNode schema, JsonNode api) {
        if (schema.has("$ref")) {
            assertFields(value, api.at(schema.get("$ref").stringValue().substring(1)), api);
        } else if (value.isArray()) {
            value.forEach(item -> assertFields(item, schema.get("items"), api));
        } else if (value.isObject() && schema.has("properties")) {
            List<String> required = new ArrayList<>();
            schema.get("required").forEach(name -> required.add(name.stringValue()));
            assertThat(value.propertyNames())
                    .containsAll(required)
                    .isSubsetOf(schema.get("properties").propertyNames());
            value.forEachEntry((name, inner) ->
                    assertFields(inner, schema.get("properties").get(name), api));
        }
    }

    /** Six explanations may work or wait, and each takes far longer than it does to send these. */
    @Test
    void overloadIsRefusedAndLeavesTheQuickLaneOpen() {
        String request = "v1/explain?source=n1&target=n25";
        var flood =
                Stream.generate(() -> http.begin(http.to(request))).limit(40).toList();
        Http.Answer quick = http.get("v1/suggest?node=n0");
        List<Http.Answer> answers = flood.stream().map(answer -> answer.join()).toList();

        assertThat(quick.status()).isEqualTo(200);
        assertThat(answers)
                .filteredOn(answer -> answer.status() != 200)
                .isNotEmpty()
                .allSatisfy(answer -> {
                    assertThat(answer.refusal(503)).contains("busy");
                    assertThat(answer.header("Retry-After")).isEqualTo("1");
                });
        assertThat(answers.stream().filter(answer -> answer.status() == 200).map(Http.Answer::ok))
                .containsOnly(http.get(request).ok());
    }
}
