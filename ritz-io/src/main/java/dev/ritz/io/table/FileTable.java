package dev.ritz.io.table;

import dev.ritz.io.text.BadRowException;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.io.text.Placeholders;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The table in one file. */
final class FileTable implements Table {
    /** A sample ends early where its rows are longer than this on average. */
    private static final int CHARACTERS_PER_ROW = 2_000;

    private static final int MOST_SAMPLE_CHARACTERS = 1 << 23;

    private final Grid grid;
    private final Layout layout;
    private final boolean ragged;
    private final List<Row> readAhead;
    private final List<Row> sample;
    private final boolean numbered;

    /** The names of the sample, if none past the first column has the mark of a comment. */
    private final Set<String> unmarkedNames;

    private long markedRows;
    private long skippedMarked;
    private long repeatedHeaders;

    FileTable(Grid grid, @Nullable Boolean header, Purpose purpose) {
        this.grid = grid;
        ragged = purpose.ragged();
        layout = Layout.of(grid, nextRows(SAMPLE_ROWS), header, purpose);
        readAhead = new ArrayList<>(layout.data());
        List<Row> unmarked = readAhead.stream().filter(row -> !row.marked()).toList();
        numbered = !unmarked.isEmpty() && unmarked.stream().allMatch(row -> NumberColumn.isNumber(row.cell(0)));
        boolean hashtags =
                readAhead.stream().flatMap(row -> row.cells().stream().skip(1)).anyMatch(cell -> cell.startsWith("#"));
        unmarkedNames = hashtags || !purpose.pairs()
                ? Set.of()
                : unmarked.stream()
                        .flatMap(row -> row.cells().stream().limit(2))
                        .collect(Collectors.toSet());
        sample = dataAmong(readAhead);
    }

    private List<Row> nextRows(int most) {
        List<Row> rows = new ArrayList<>();
        long room = Math.min(MOST_SAMPLE_CHARACTERS, (long) most * CHARACTERS_PER_ROW);
        while (rows.size() < most && (room > 0 || rows.size() < 2)) {
            Row row = grid.rows().get();
            if (row == null) {
                break;
            }
            if (row.extent() == 0) {
                skippedMarked += row.marked() ? 1 : 0;
            } else {
                rows.add(row);
                room -= row.cells().stream()
                        .mapToLong(cell -> cell.length() + 1)
                        .sum();
            }
        }
        return rows;
    }

    private List<Row> dataAmong(List<Row> rows) {
        return rows.stream()
                .filter(row -> !isComment(row) && !repeatsHeader(row))
                .toList();
    }

    @Override
    public String format() {
        return grid.format();
    }

    @Override
    public Place place() {
        return grid.place();
    }

    @Override
    public Place place(Row row) {
        return grid.place().at(row.line());
    }

    @Override
    public char delimiter() {
        return grid.delimiter();
    }

    @Override
    public List<String> comments() {
        return grid.comments();
    }

    @Override
    public List<String> header() {
        return layout.header();
    }

    @Override
    public boolean headerGuessed() {
        return layout.guessed();
    }

    @Override
    public int width() {
        return layout.width();
    }

    @Override
    public List<Row> sample() {
        return sample;
    }

    @Override
    public List<Row> largeSample() {
        if (readAhead.size() == layout.data().size()) {
            readAhead.addAll(nextRows(LARGE_SAMPLE_ROWS - readAhead.size()));
        }
        return dataAmong(readAhead);
    }

    @Override
    public void forEachRow(Consumer<Row> action, Consumer<BadRowException> onFault) {
        readAhead.forEach(row -> offer(row, action, onFault));
        for (Row row = grid.rows().get(); row != null; row = grid.rows().get()) {
            Job.stopIfInterrupted();
            offer(row, action, onFault);
        }
    }

    @Override
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>(grid.remarks());
        if (!layout.titles().isEmpty()) {
            remarks.add("skipped " + Phrases.count(layout.titles().size(), place().unit())
                    + " above the table, starting with "
                    + Phrases.quote(
                            String.join(" ", layout.titles().get(0).cells()).strip()));
        }
        if (markedRows > 0) {
            remarks.add("read " + Phrases.count(markedRows, "row") + " whose first name starts with # or %");
        }
        if (skippedMarked > 0) {
            remarks.add("skipped " + Phrases.count(skippedMarked, "comment line") + " among the rows");
        }
        if (repeatedHeaders > 0) {
            remarks.add("skipped " + Phrases.count(repeatedHeaders, "repeat") + " of the header");
        }
        return remarks;
    }

    private void offer(Row row, Consumer<Row> action, Consumer<BadRowException> onFault) {
        if (row.extent() == 0 || isComment(row)) {
            skippedMarked += row.marked() ? 1 : 0;
        } else if (repeatsHeader(row)) {
            repeatedHeaders++;
        } else if (fits(row)) {
            markedRows += row.marked() ? 1 : 0;
            try {
                action.accept(row);
            } catch (BadRowException fault) {
                onFault.accept(fault);
            }
        } else {
            onFault.accept(new BadRowException(
                    place(row),
                    Message.of(
                            "the row has %s where the table has %s%s",
                            Phrases.count(row.cells().size(), "field"),
                            width(),
                            row.extent() > width()
                                    ? Message.of(
                                            "; put a name that holds the delimiter in double quotes, or give {delimiter}")
                                    : Message.of(""))));
        }
    }

    /** Files that were joined end to end repeat it. A guessed header, such as 0,1, may as well be a row. */
    private boolean repeatsHeader(Row row) {
        return grid.columns().isEmpty()
                && row.cells().equals(header())
                && !(layout.guessed() && row.cells().stream().anyMatch(Headers::isValue));
    }

    private boolean fits(Row row) {
        return delimiter() == 0
                || ragged
                || (row.cells().size() >= width() && (layout.runsOn() || row.extent() <= width()));
    }

    /** A mark without a space after it may start a name, unless the name is known without it. */
    private boolean isComment(Row row) {
        return row.marked()
                && !Placeholders.isCertain(row.cell(0))
                && (numbered || !fits(row) || unmarkedNames.contains(row.cell(0).replaceFirst("^[#%]", "")));
    }
}
