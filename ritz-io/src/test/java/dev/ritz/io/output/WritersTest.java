package dev.ritz.io.output;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.io.NamePairs;
import dev.ritz.suggest.Proposal;
import dev.ritz.support.Progress;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import tools.jackson.databind.json.JsonMapper;

class WritersTest {
    private static final List<String> NAMES =
            List.of("=1+1", "007", "a,b", "say \"hi\"", "Zürich 😀", "two\nlines", "#tag", " padded ", "<b>&", "@x");

    private static byte[] written(Format format, Rows rows) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        format.write(rows, /* exactNames= */ true, out);
        return out.toByteArray();
    }

    private static byte[] names(Format format) throws IOException {
        return written(
                format,
                new Rows(
                        List.of("name", "n"),
                        NAMES.stream().map(name -> Rows.row(name, 1.5)).toList()));
    }

    @Test
    void exactCsvAndJsonKeepNames() throws IOException {
        assertThat(CsvReader.builder().ofNamedCsvRecord(new String(names(Format.CSV), StandardCharsets.UTF_8)).stream())
                .extracting(row -> row.getField("name"))
                .isEqualTo(NAMES);
        assertThat(JsonMapper.shared().readTree(names(Format.JSON)).findValuesAsString("name"))
                .isEqualTo(NAMES);
    }

    @ParameterizedTest
    @EnumSource(names = {"CSV", "TSV"})
    void writtenPairsAreReadBackAsTheyWere(Format format, @TempDir Path folder) throws IOException {
        Rows rows = new Rows(
                List.of("source", "target"),
                NAMES.stream().map(name -> Rows.row(name, name)).toList());
        NamePairs read = NamePairs.read(
                Files.write(folder.resolve("pairs"), written(format, rows)),
                NetworkBuilder.undirected().addLink("a", "b").build(),
                Progress.SILENT);
        assertThat(IntStream.range(0, read.size()).mapToObj(read::source)).isEqualTo(NAMES);
        assertThat(IntStream.range(0, read.size()).mapToObj(read::target)).isEqualTo(NAMES);
    }

    @Test
    void headersAndTextAreMarkedButNumbersAreNot() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Format.CSV.write(new Rows(List.of("=a", "b", "c"), List.of(Rows.row("@x, y", -1e-9, "'=z"))), out);
        assertThat(out.toString(StandardCharsets.UTF_8)).isEqualTo("'=a,b,c\n\"'@x, y\",-1.0E-9,''=z\n");
    }

    @Test
    void inAWorkbookEveryNameIsATextCell() throws IOException {
        try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(names(Format.XLSX)))) {
            List<Row> rows = book.getFirstSheet().read().subList(1, NAMES.size() + 1);
            assertThat(rows).extracting(row -> row.getCellText(0)).isEqualTo(NAMES);
            assertThat(rows)
                    .allMatch(row -> row.getCell(0).getType() == CellType.STRING
                            && row.getCell(1).getType() == CellType.NUMBER);
        }
    }

    @Test
    void aLongWorkbookKeepsEveryRow() throws IOException {
        Rows rows = Rows.of(
                List.of("n"),
                List.of(ColumnType.TEXT),
                IntStream.range(0, 2_500).mapToObj(i -> Rows.row("r" + i)));
        try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(written(Format.XLSX, rows)))) {
            assertThat(book.getFirstSheet().read())
                    .hasSize(2_501)
                    .allMatch(row -> row.getRowNum() == 1 || row.getCellText(0).equals("r" + (row.getRowNum() - 2)));
        }
    }

    @Test
    void aTableAlignsColumnsAndSpellsOutControlCharacters() throws IOException {
        Rows rows = new Rows(List.of("name", "n"), List.of(Rows.row("\033[2J", 5), Rows.row("b", 100)));
        assertThat(new String(written(Format.TABLE, rows), StandardCharsets.UTF_8).lines())
                .containsExactly("name         n", "\\" + "u001b[2J    5", "b          100");
    }

    @Test
    void inMarkdownAndLatexNamesStayText() throws IOException {
        Rows rows = new Rows(
                List.of("a_b", "n"),
                List.of(Rows.row("[x](y) | <b> & *z*", -5), Rows.row(new Bold("\\input{f} 5% --$#~^"), null)));

        assertThat(new String(written(Format.MARKDOWN, rows), StandardCharsets.UTF_8).lines())
                .containsExactly(
                        "| a\\_b | n |",
                        "| --- | ---: |",
                        "| \\[x\\](y) \\| \\<b\\> \\& \\*z\\* | -5 |",
                        "| **\\\\input{f} 5% --\\$#\\~^** |  |");
        assertThat(new String(written(Format.LATEX, rows), StandardCharsets.UTF_8).lines())
                .containsSubsequence(
                        "\\begin{tabular}{lr}",
                        "a\\_b & n \\\\",
                        "{[}x](y) \\textbar{} \\textless{}b\\textgreater{} \\& {*}z{*} & $-$5 \\\\",
                        "\\textbf{\\textbackslash{}input\\{f\\} 5\\% -{}-\\$\\#\\textasciitilde{}\\textasciicircum{}} &  \\\\",
                        "\\end{tabular}");
    }

    @Test
    void graphMlMarksEachSuggestedPairOnce() throws Exception {
        Network network = NetworkBuilder.undirected()
                .addLink("<a>&\"", "b", 2.5)
                .addLink("b", "c", 1)
                .build();
        int a = network.names().find(Side.SOURCE, "<a>&\"");
        int c = network.names().find(Side.SOURCE, "c");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        GraphMlWriter.write(
                network,
                Stream.of(new Proposal(a, c, 1, 0.25, "why", ""), new Proposal(c, a, 1, 0.25, "why", "")),
                out);
        Document xml = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(out.toByteArray()));
        XPath path = XPathFactory.newDefaultInstance().newXPath();
        assertThat(path.evaluate("count(//edge)", xml)).isEqualTo("3");
        assertThat(path.evaluate("sum(//data[@key='weight'])", xml)).isEqualTo("3.5");
        assertThat(path.evaluate("//edge[data[@key='suggested']='true']/@source", xml))
                .isEqualTo("<a>&\"");
    }
}
