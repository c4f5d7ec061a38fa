package dev.ritz.io.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows with RFC 4180 quoting. Names are kept exactly, even those that a spreadsheet would take for a formula. */
final class DelimitedRows {
    /** Ritz's own reader, like many, drops the spaces around a cell that has no quotes. */
    private static final QuoteStrategy PADDED = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String cell) {
            return cell.strip().length() < cell.length();
        }
    };

    private DelimitedRows() {}

    static void write(Rows rows, char delimiter, OutputStream out) throws IOException {
        CsvWriter csv = CsvWriter.builder()
                .fieldSeparator(delimiter)
                .quoteStrategy(PADDED)
                .lineDelimiter(LineDelimiter.LF)
                .build(out);
        csv.writeRecord(rows.columns());
        for (List<@Nullable Object> row : rows.rows()) {
            csv.writeRecord(row.stream().map(Rows::text).toList());
        }
        csv.flush();
    }
}
