package dev.ritz.io.table;

import dev.ritz.io.text.Input;
import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Place;
import dev.ritz.support.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** The flat columns of a Parquet file, one row group at a time. */
final class ParquetTable {
    private final ParquetFileReader reader;
    private final MessageType schema;
    private @Nullable RecordReader<List<String>> group;
    private long leftInGroup;
    private long row;

    private ParquetTable(ParquetFileReader reader, MessageType schema) {
        this.reader = reader;
        this.schema = schema;
        reader.setRequestedSchema(schema);
    }

    static <T> T read(Input input, Input.Use<Grid, T> use) throws IOException {
        return input.asFile(path -> read(path, Place.ofRows(input.place().file()), use));
    }

    private static <T> T read(Path path, Place file, Input.Use<Grid, T> use) throws IOException {

        ParquetReadOptions options = ParquetReadOptions.builder(new PlainParquetConfiguration())
                .withCodecFactory(new ParquetCodecs(file))
                .usePageChecksumVerification()
                .build();
        try (ParquetFileReader reader = guarded(file, () -> new ParquetFileReader(new LocalInputFile(path), options))) {
            checkSizes(reader.getRowGroups(), Files.size(path), file);
            List<Type> fields = reader.getFileMetaData().getSchema().getFields();
            PandasIndex index = guarded(
                    file,
                    () -> new PandasIndex(
                            reader.getFileMetaData().getKeyValueMetaData().get("pandas")));
            List<Type> flat = fields.stream()
                    .filter(ParquetTable::isFlat)
                    .sorted(Comparator.comparing(Type::getName, index.indexFirst()))
                    .toList();
            if (flat.isEmpty()) {
                throw file.bad("it has no column of plain values");
            }
            List<String> nested = fields.stream()
                    .filter(field -> !isFlat(field))
                    .map(Type::getName)
                    .toList();
            ParquetTable table = guarded(file, () -> new ParquetTable(reader, new MessageType("row", flat)));
            List<String> columns = flat.stream().map(Type::getName).toList();
            Grid grid = new Grid(
                    "Parquet", file, columns, () -> guarded(file, table::next).orElse(null));
            return use.apply(index.withRange(grid, reader.getRecordCount()).withoutNested(nested));
        }
    }

    /** The library fails on a damaged file with exceptions of every kind. */
    private static <T> T guarded(Place file, IOSupplier<T> call) {
        try {
            return call.get();
        } catch (IOException | RuntimeException e) {
            BadInputException ours = ExceptionUtils.throwableOfType(e, BadInputException.class);
            throw ours != null ? ours : file.bad("this Parquet file is cut short or damaged", e);
        }
    }

    private static boolean isFlat(Type field) {
        return field.isPrimitive() && !field.isRepetition(Type.Repetition.REPEATED);
    }

    /** The library allocates what the footer declares, and run lengths let a few bytes stand for any number of rows. */
    private static void checkSizes(List<BlockMetaData> groups, long bytes, Place file) {
        if (groups.stream()
                .flatMap(rows -> rows.getColumns().stream())
                .anyMatch(chunk -> chunk.getTotalSize() > bytes)) {
            throw file.bad("this Parquet file is damaged: it declares a column longer than itself");
        }
        double rows = groups.stream()
                .mapToDouble(BlockMetaData::getRowCount)
                .map(Math::abs)
                .sum();
        Limits.requireBacked(file, (long) rows, "rows", bytes, "byte", "bytes");
    }

    private Optional<Row> next() throws IOException {
        while (group == null || leftInGroup <= 0) {
            PageReadStore pages = reader.readNextRowGroup();
            if (pages == null) {
                return Optional.empty();
            }
            group = new ColumnIOFactory().getColumnIO(schema).getRecordReader(pages, new RowBuilder(schema));
            leftInGroup = pages.getRowCount();
        }
        leftInGroup--;
        return Optional.of(new Row(++row, group.read()));
    }

    private static final class RowBuilder extends RecordMaterializer<List<String>> {
        private final String[] cells;
        private final List<ParquetCell> columns;

        RowBuilder(MessageType schema) {
            cells = new String[schema.getFieldCount()];
            columns = IntStream.range(0, cells.length)
                    .mapToObj(column ->
                            new ParquetCell(schema.getType(column).asPrimitiveType(), text -> cells[column] = text))
                    .toList();
        }

        @Override
        public List<String> getCurrentRecord() {
            return List.of(cells);
        }

        @Override
        public GroupConverter getRootConverter() {
            return new GroupConverter() {
                @Override
                public Converter getConverter(int column) {
                    return columns.get(column);
                }

                @Override
                public void start() {
                    Arrays.fill(cells, "");
                }

                @Override
                public void end() {}
            };
        }
    }
}
