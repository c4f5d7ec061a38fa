package dev.ritz.spark;

import dev.ritz.graph.NodeNames;
import java.math.BigDecimal;
import java.util.Locale;
import org.apache.spark.sql.types.ByteType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.IntegerType;
import org.apache.spark.sql.types.ShortType;
import org.apache.spark.sql.types.StringType;
import org.jspecify.annotations.Nullable;

/** The type in which ids are given back, narrowest first. Inside, a node has a name: the number 7 is named "7". */
enum IdType {
    INT,
    LONG,
    DECIMAL,
    STRING;

    private static final int LONG_DIGITS = 18;

    /** From here on, neighbouring whole numbers share one value of the type. */
    private static final float EXACT_FLOATS = 0x1p24f;

    private static final double EXACT_DOUBLES = 0x1p53;

    static IdType named(String text) {
        return valueOf(text.toUpperCase(Locale.ROOT));
    }

    String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The type that holds the ids of a string or numeric column. */
    static IdType holding(DataType type) {
        if (type instanceof StringType) {
            return STRING;
        }
        if (type instanceof DecimalType decimal) {
            return decimal.precision() - decimal.scale() > LONG_DIGITS ? DECIMAL : LONG;
        }
        return type instanceof IntegerType || type instanceof ShortType || type instanceof ByteType ? INT : LONG;
    }

    IdType orWider(IdType other) {
        return compareTo(other) >= 0 ? this : other;
    }

    DataType sqlType() {
        return switch (this) {
            case INT -> DataTypes.IntegerType;
            case LONG -> DataTypes.LongType;
            case DECIMAL -> DataTypes.createDecimalType(38, 0);
            case STRING -> DataTypes.StringType;
        };
    }

    /** The name that an id stands for. Null, a blank, a fraction and a number that has lost digits stand for none. */
    static @Nullable String nameOf(@Nullable Object id) {
        if (id instanceof String text) {
            return text.isBlank() ? null : NodeNames.normalise(text);
        }
        if (id instanceof BigDecimal decimal) {
            BigDecimal bare = decimal.stripTrailingZeros();
            return bare.scale() > 0 ? null : bare.toPlainString();
        }
        if (id instanceof Float || id instanceof Double) {
            double number = ((Number) id).doubleValue();
            boolean exact = Math.abs(number) < (id instanceof Float ? EXACT_FLOATS : EXACT_DOUBLES);
            return exact && number == Math.rint(number) ? Long.toString((long) number) : null;
        }
        return id == null ? null : id.toString();
    }

    /** The id of this type that stands for a name. 007 has none among the numbers, since 7 is another node. */
    Object idOf(String name) {
        try {
            Object id = switch (this) {
                case INT -> Integer.valueOf(name);
                case LONG -> Long.valueOf(name);
                case DECIMAL -> new BigDecimal(name);
                case STRING -> name;
            };
            if (this == STRING || name.equals(nameOf(id))) {
                return id;
            }
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(refusal(name), e);
        }
        throw new IllegalArgumentException(refusal(name));
    }

    private String refusal(String name) {
        return "The node '" + name + "' is no " + text() + "; set sourceIdType and targetIdType to string.";
    }
}
