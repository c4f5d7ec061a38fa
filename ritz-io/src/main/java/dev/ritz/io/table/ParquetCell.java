package dev.ritz.io.table;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** Turns the values of one Parquet column into text, by their logical type. */
final class ParquetCell extends PrimitiveConverter {
    private static final long JULIAN_DAY_OF_1970 = 2_440_588;

    private final PrimitiveType type;
    private final @Nullable LogicalTypeAnnotation logical;
    private final Consumer<String> cell;

    ParquetCell(PrimitiveType type, Consumer<String> cell) {
        this.type = type;
        logical = type.getLogicalTypeAnnotation();
        this.cell = cell;
    }

    @Override
    public void addBoolean(boolean value) {
        cell.accept(String.valueOf(value));
    }

    @Override
    public void addFloat(float value) {
        cell.accept(Cells.plain(value));
    }

    @Override
    public void addDouble(double value) {
        cell.accept(Cells.plain(value));
    }

    @Override
    public void addInt(int value) {
        addLong(isUnsigned() ? Integer.toUnsignedLong(value) : value);
    }

    @Override
    public void addLong(long value) {
        if (logical instanceof DecimalLogicalTypeAnnotation decimal) {
            cell.accept(Cells.plain(BigDecimal.valueOf(value, decimal.getScale())));
        } else if (logical instanceof DateLogicalTypeAnnotation) {
            cell.accept(LocalDate.ofEpochDay(value).toString());
        } else if (logical instanceof TimeLogicalTypeAnnotation time) {
            cell.accept(Cells.timeOfDay(
                    Duration.of(value, ChronoUnit.valueOf(time.getUnit().name()))));
        } else if (logical instanceof TimestampLogicalTypeAnnotation time) {
            cell.accept(Instant.EPOCH
                    .plus(value, ChronoUnit.valueOf(time.getUnit().name()))
                    .toString());
        } else {
            cell.accept(isUnsigned() ? Long.toUnsignedString(value) : Long.toString(value));
        }
    }

    @Override
    public void addBinary(Binary value) {
        ByteBuffer bytes = value.toByteBuffer();
        if (type.getPrimitiveTypeName() == PrimitiveTypeName.INT96) {
            // Spark's timestamp: the nanoseconds of the day, then the Julian day.
            long nanos = bytes.order(ByteOrder.LITTLE_ENDIAN).getLong();
            cell.accept(Instant.ofEpochSecond((bytes.getInt() - JULIAN_DAY_OF_1970) * 86_400, nanos)
                    .toString());
        } else if (logical instanceof DecimalLogicalTypeAnnotation decimal) {
            cell.accept(Cells.plain(new BigDecimal(new BigInteger(value.getBytes()), decimal.getScale())));
        } else if (logical instanceof UUIDLogicalTypeAnnotation) {
            cell.accept(new UUID(bytes.getLong(), bytes.getLong()).toString());
        } else if (logical instanceof LogicalTypeAnnotation.Float16LogicalTypeAnnotation) {
            addFloat(Float.parseFloat(type.stringifier().stringify(value)));
        } else {
            // Bytes that are no text must still give different names.
            String text = value.toStringUsingUTF8();
            if (logical != null
                    && text.contains("\ufffd")
                    && !Binary.fromString(text).equals(value)) {
                throw new IllegalArgumentException("A string is not UTF-8, as the format requires");
            }
            cell.accept(
                    logical == null && text.contains("\ufffd") ? HexFormat.of().formatHex(value.getBytes()) : text);
        }
    }

    private boolean isUnsigned() {
        return logical instanceof IntLogicalTypeAnnotation whole && !whole.isSigned();
    }
}
