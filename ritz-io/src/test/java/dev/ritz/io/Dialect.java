package dev.ritz.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Types;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes a weighted graph in each format that has names, without any of the readers' code. */
enum Dialect {
    CSV,
    EXCEL_IN_EUROPE,
    TSV_IN_UTF_16,
    R_TABLE,
    NEO4J_GZIP,
    XLSX,
    PARQUET,
    GRAPHML,
    GEXF,
    GML,
    PAJEK;

    record Link(int source, int target, double weight) {}

    byte[] write(List<String> names, List<Link> links) throws IOException {
        Function<String, String> rows = pattern -> IntStream.range(0, links.size())
                .mapToObj(at -> fill(
                        pattern,
                        at + 1,
                        escape(names.get(links.get(at).source)),
                        escape(names.get(links.get(at).target)),
                        links.get(at)))
                .collect(Collectors.joining());
        Function<String, String> nodes = pattern -> IntStream.range(0, names.size())
                .mapToObj(at -> pattern.formatted(at + 1, escape(names.get(at))))
                .collect(Collectors.joining());
        return switch (this) {
            case CSV -> utf8("source,target,weight\n" + rows.apply("%2$s,%3$s,%6$s\n"));
            case EXCEL_IN_EUROPE ->
                utf8("\ufeffLinks;;\r\n;;\r\nFrom;To;Weight\r\n" + rows.apply("%2$s;%3$s;%7$s\r\n"));
            case TSV_IN_UTF_16 ->
                ("weight\ttarget\tsource\r" + rows.apply("%6$s\t%3$s\t%2$s\r")).getBytes(StandardCharsets.UTF_16);
            case R_TABLE -> utf8("\"from\" \"to\" \"weight\"\n" + rows.apply("\"%1$s\" %2$s %3$s %6$s\n"));
            case NEO4J_GZIP ->
                EdgeListTest.gzip(":START_ID,:TYPE,:END_ID,weight:double\n" + rows.apply("%2$s,KNOWS,%3$s,%6$s\n"));
            case XLSX -> workbook(names, links);
            case PARQUET -> parquet(names, links);
            case GRAPHML ->
                utf8("<graphml><key id='w' for='edge' attr.name='weight'/><graph edgedefault='undirected'>"
                        + nodes.apply("<node id='%2$s'/>")
                        + rows.apply("<edge source='%2$s' target='%3$s'><data key='w'>%6$s</data></edge>")
                        + "</graph></graphml>");
            case GEXF ->
                utf8("<?xml version='1.0'?>\n<gexf><graph><nodes>" + nodes.apply("<node id='%s' label='%s'/>\n")
                        + "</nodes><edges>" + rows.apply("<edge source='%4$s' target='%5$s' weight='%6$s'/>\n")
                        + "</edges></graph></gexf>");
            case GML ->
                utf8("graph [\n" + nodes.apply("node [ id %s label \"%s\" ]\n")
                        + rows.apply("edge [ source %4$s target %5$s weight %6$s ]\n") + "]");
            case PAJEK ->
                utf8("*Vertices " + names.size() + "\n" + nodes.apply("%s %s 0.1 0.2\n") + "*Edges\n"
                        + rows.apply("%4$s %5$s %6$s\n"));
        };
    }

    private static String fill(String pattern, int row, String source, String target, Link link) {
        String weight = String.valueOf(link.weight);
        return pattern.formatted(
                row, source, target, link.source + 1, link.target + 1, weight, weight.replace('.', ','));
    }

    private String escape(String name) {
        String quoted = '"' + name.replace("\"", "\"\"") + '"';
        return switch (this) {
            case GRAPHML, GEXF, GML ->
                name.codePoints()
                        .mapToObj(code -> "<>&'\"\t\n".indexOf(code) >= 0 || (this == GML && code > 127)
                                ? "&#" + code + ";"
                                : Character.toString(code))
                        .collect(Collectors.joining());
            case R_TABLE -> '"' + name.replace("\"", "\\\"") + '"';
            case PAJEK -> quoted;
            case EXCEL_IN_EUROPE -> name.matches("(?s).*[;\"\n].*") ? quoted : name;
            case TSV_IN_UTF_16 -> name.matches("(?s).*[\t\"\n].*") ? quoted : name;
            default -> name.matches("(?s).*[,\"\n].*") ? quoted : name;
        };
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] workbook(List<String> names, List<Link> links) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "test", "1.0")) {
            Worksheet sheet = book.newWorksheet("links");
            sheet.value(0, 0, "source");
            sheet.value(0, 1, "target");
            sheet.value(0, 2, "weight");
            for (int row = 1; row <= links.size(); row++) {
                sheet.value(row, 0, names.get(links.get(row - 1).source));
                sheet.value(row, 1, names.get(links.get(row - 1).target));
                sheet.value(row, 2, links.get(row - 1).weight);
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] parquet(List<String> names, List<Link> links) throws IOException {
        MessageType schema = Types.buildMessage()
                .required(PrimitiveTypeName.BINARY)
                .as(LogicalTypeAnnotation.stringType())
                .named("source")
                .required(PrimitiveTypeName.BINARY)
                .as(LogicalTypeAnnotation.stringType())
                .named("target")
                .required(PrimitiveTypeName.DOUBLE)
                .named("weight")
                .named("link");
        Path file = Files.createTempFile("links", ".parquet");
        try {
            try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(new LocalOutputFile(file))
                    .withConf(new PlainParquetConfiguration())
                    .withWriteMode(ParquetFileWriter.Mode.OVERWRITE)
                    .withType(schema)
                    .build()) {
                for (Link link : links) {
                    writer.write(new SimpleGroup(schema)
                            .append("source", names.get(link.source))
                            .append("target", names.get(link.target))
                            .append("weight", link.weight));
                }
            }
            return Files.readAllBytes(file);
        } finally {
            Files.delete(file);
        }
    }
}
