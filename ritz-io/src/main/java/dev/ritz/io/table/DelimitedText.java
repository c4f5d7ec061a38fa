package dev.ritz.io.table;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import dev.ritz.io.text.FormulaMark;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Lines;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** CSV with any delimiter, and text whose cells are separated by spaces. */
final class DelimitedText {
    private static final int SAMPLE = 1 << 16;
    private static final int COMMENTS_KEPT = 1000;

    /** A mark that is followed by a word may start a name, as in a graph of hashtags; {@link Table} decides. */
    private static final Pattern COMMENT = Pattern.compile("[ \\t]*+(?:(?:[#%]++|//)(?: |$)|```)");

    private static final Pattern OTHER_COMMENT = Pattern.compile("% |// |```");
    private static final Pattern EXCEL_HINT = Pattern.compile("\"?sep=(.)\"?");
    private static final Pattern SPACE_BESIDE_QUOTE = Pattern.compile("(?m)(?:^|[,;|\\t]) +\"|\" +(?:$|[,;|\\t])");

    private final BufferedReader text;
    private final Lines lines;
    private final List<String> comments = new ArrayList<>();
    private @Nullable Character delimiter;

    private DelimitedText(Input input, TableOptions options) throws IOException {
        text = input.text(options.encoding());
        lines = new Lines(text, input.place());
        delimiter = options.delimiter();
    }

    static Grid open(Input input, TableOptions options, Purpose purpose) throws IOException {
        return new DelimitedText(input, options).grid(purpose);
    }

    private Grid grid(Purpose purpose) throws IOException {
        boolean pairs = purpose.pairs();
        readPreamble();
        String sample = sample();
        Grid ofDicts = pairs ? NetworkXRows.open(lines, sample) : null;
        if (ofDicts != null) {
            return ofDicts;
        }
        char chosen = delimiter != null ? delimiter : Delimiters.find(sample, purpose);
        Supplier<@Nullable Row> rows = chosen == ' ' ? this::nextSpaced : new Csv(chosen, sample);
        Grid grid = new Grid(describe(chosen), lines.place().at(0), chosen, List.of(), comments, rows, List.of());
        return pairs ? CytoscapeRows.withEnds(grid) : grid;
    }

    private static String describe(char delimiter) {
        return switch (delimiter) {
            case ',' -> "comma-separated text";
            case ';' -> "semicolon-separated text";
            case '\t' -> "tab-separated text";
            case ' ' -> "space-separated text";
            default -> "text separated by " + spelled(delimiter);
        };
    }

    private static String spelled(char delimiter) {
        return delimiter == TableOptions.DOUBLE_COLON ? "::" : String.valueOf(delimiter);
    }

    /** Takes the comments and blank lines at the top, and Excel's {@code sep=;}. */
    private void readPreamble() throws IOException {
        for (String start = lines.peek(80); !start.isEmpty(); start = lines.peek(80)) {
            String line = start.lines().findFirst().orElse("");
            var hint = EXCEL_HINT.matcher(line);
            if (hint.matches()) {
                delimiter = delimiter == null ? hint.group(1).charAt(0) : delimiter;
            } else if (!COMMENT.matcher(line).lookingAt() && !(line.isBlank() && line.length() < 80)) {
                return;
            }
            String whole = lines.next();
            if (whole != null && !whole.isBlank() && whole.length() < SAMPLE && comments.size() < COMMENTS_KEPT) {
                comments.add(whole.strip());
            }
        }
    }

    /** The first whole lines. */
    private String sample() throws IOException {
        String start = lines.peek(SAMPLE);
        int end = Math.max(start.lastIndexOf('\n'), start.lastIndexOf('\r'));
        return start.length() < SAMPLE || end < 0 ? start : start.substring(0, end);
    }

    private @Nullable Row nextSpaced() {
        String line = lines.next();
        if (line == null) {
            return null;
        }
        long number = lines.place().number();
        if (COMMENT.matcher(line).lookingAt()) {
            return new Row(number, List.of(), true);
        }
        return new Row(number, lines.words(line), line.startsWith("#") || line.startsWith("%"));
    }

    private final class Csv implements Supplier<@Nullable Row>, FieldModifier {
        private final CsvReader.CsvReaderBuilder dialect;
        private final Iterator<CsvRecord> records;
        private final Place preamble = lines.place();
        private long line = preamble.number();

        Csv(char delimiter, String sample) {
            dialect = CsvReader.builder()
                    .fieldSeparator(spelled(delimiter))
                    .commentStrategy(CommentStrategy.READ)
                    .skipEmptyLines(false)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .trimWhitespacesAroundQuotes(sample.contains("\"")
                            && SPACE_BESIDE_QUOTE.matcher(sample).find())
                    .maxBufferSize(2 * Limits.LINE_LENGTH);
            records = dialect.build(
                            handler(),
                            new BackslashQuotes(text, spelled(delimiter).charAt(0)))
                    .iterator();
        }

        /** Spaces around a cell are noise, unless they are inside its quotes. */
        @Override
        public String modify(long start, int column, boolean quoted, String cell) {
            if (column == Limits.COLUMNS) {
                throw preamble.at(line + 1)
                        .bad("the row has more than the limit of " + Phrases.count(Limits.COLUMNS, "field"));
            }
            return FormulaMark.remove(quoted ? cell : cell.strip());
        }

        private CsvRecordHandler handler() {
            return CsvRecordHandler.of(limits ->
                    limits.fieldModifier(this).maxFields(Limits.COLUMNS + 1).maxFieldSize(Limits.LINE_LENGTH));
        }

        @Override
        public @Nullable Row get() {
            try {
                if (!records.hasNext()) {
                    return null;
                }
                CsvRecord record = records.next();
                line = preamble.number() + record.getStartingLineNumber();
                if (record.isComment()) {
                    String whole = "#" + record.getField(0);
                    return new Row(line, COMMENT.matcher(whole).lookingAt() ? List.of() : cellsOfMarked(whole), true);
                }
                // A comment of another kind, or the fence of a table that was copied from Markdown.
                boolean remark = record.getFieldCount() == 1
                        && OTHER_COMMENT.matcher(record.getField(0)).lookingAt();
                return remark ? new Row(line, List.of(), true) : new Row(line, record.getFields());
            } catch (CsvParseException e) {
                throw refusal(e);
            }
        }

        private List<String> cellsOfMarked(String marked) {
            try {
                // The space hides the mark from the parser, and is stripped.
                return dialect.ofSingleCsvRecord(handler(), " " + marked).getFields();
            } catch (CsvParseException e) {
                return List.of(marked);
            }
        }

        private BadInputException refusal(CsvParseException failure) {
            if (failure.getCause() instanceof BadInputException cause) {
                return cause;
            }
            return preamble.at(line + 1)
                    .bad(
                            "a quote is not closed where its cell ends; a quote inside a quoted cell is written twice",
                            failure);
        }
    }
}
