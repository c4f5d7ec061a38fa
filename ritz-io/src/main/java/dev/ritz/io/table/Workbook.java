package dev.ritz.io.table;

import dev.ritz.io.table.WorkbookParts.Sheet;
import dev.ritz.io.text.Archive;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the sheet of an Excel workbook that holds the table. The XML is read directly, since neither Apache POI nor
 * fastexcel reads the strict form of ECMA-376.
 */
final class Workbook {
    private static final int ROWS_SEARCHED = 20;

    private final Place file;
    private final WorkbookParts parts;
    private final List<Sheet> sheets;

    private Workbook(Archive archive, Place file) throws IOException {
        this.file = file;
        parts = new WorkbookParts(archive, file);
        sheets = parts.sheets();
    }

    static <T> T read(Input input, @Nullable String sheet, Purpose purpose, Input.Use<Grid, T> use) throws IOException {
        return input.asFile(path -> Archive.read(
                path, input.place(), archive -> new Workbook(archive, input.place()).read(sheet, purpose, use)));
    }

    private <T> T read(@Nullable String wanted, Purpose purpose, Input.Use<Grid, T> use) throws IOException {
        Sheet sheet = wanted == null ? likeliest(purpose) : named(wanted);
        List<String> remarks = wanted == null && sheets.size() > 1
                ? List.of("chose the sheet " + Phrases.quote(sheet.name()) + " of " + names(sheets) + " (--sheet)")
                : List.of();
        // A sheet lists its merged cells after its rows.
        MergedCells merged = parts.read(sheet.part(), MergedCells::new);
        return parts.read(sheet.part(), xml -> {
            SheetRows rows = new SheetRows(xml, parts, place(sheet));
            return use.apply(new Grid("Excel workbook", place(sheet), List.of(), () -> merged.fill(rows.next()))
                    .withRemarks(remarks));
        });
    }

    private Place place(Sheet sheet) {
        return Place.ofRows(sheets.size() > 1 ? file.file() + ", sheet " + Phrases.quote(sheet.name()) : file.file());
    }

    private Sheet named(String wanted) {
        return sheets.stream()
                .filter(sheet -> wanted.equalsIgnoreCase(sheet.name()))
                .findFirst()
                .or(() -> sheets.stream()
                        .filter(sheet -> wanted.equals(String.valueOf(sheet.number())))
                        .findFirst())
                .orElseThrow(() -> file.bad(Message.of(
                        "there is no sheet %s for {sheet}; the sheets are %s", Phrases.quote(wanted), names(sheets))));
    }

    /** The one visible sheet with a known header, or else the one with a row that could be data. */
    private Sheet likeliest(Purpose purpose) throws IOException {
        List<Sheet> visible = sheets.stream().filter(Sheet::visible).toList();
        if (visible.size() == 1) {
            return visible.get(0);
        }
        List<Sheet> headed = new ArrayList<>();
        List<Sheet> filled = new ArrayList<>();
        for (Sheet sheet : visible) {
            List<Row> rows = firstRows(sheet);
            if (rows.stream().anyMatch(row -> purpose.namesColumns(row.cells()))) {
                headed.add(sheet);
            } else if (rows.stream().anyMatch(row -> row.extent() > (purpose.pairs() ? 1 : 0))) {
                filled.add(sheet);
            }
        }
        List<Sheet> likely = headed.isEmpty() ? filled : headed;
        if (likely.isEmpty()) {
            throw file.bad("no visible sheet holds a table");
        }
        if (likely.size() > 1) {
            throw file.bad(Message.of(
                    "each of the sheets %s could be the table; %ssave the right sheet as a file of its own, or"
                            + " hide the others",
                    names(likely),
                    purpose.pairs()
                            ? Message.of("for a graph give %s, and for a list of pairs ", options(likely))
                            : ""));
        }
        return likely.get(0);
    }

    private List<Row> firstRows(Sheet sheet) throws IOException {
        return parts.read(
                sheet.part(),
                xml -> Stream.generate(new SheetRows(xml, parts, place(sheet))::next)
                        .takeWhile(Objects::nonNull)
                        .filter(row -> row.extent() > 0)
                        .limit(ROWS_SEARCHED)
                        .toList());
    }

    /** A name that a shell would change is given by its number. */
    private static Message options(List<Sheet> sheets) {
        return Message.join(
                " or ",
                sheets.stream()
                        .limit(3)
                        .map(sheet -> Message.of(
                                "{sheet} %s", sheet.name().matches("\\w{1,31}") ? sheet.name() : sheet.number()))
                        .toList());
    }

    private static String names(List<Sheet> sheets) {
        return Phrases.list(sheets.stream().map(Sheet::name).toList());
    }
}
