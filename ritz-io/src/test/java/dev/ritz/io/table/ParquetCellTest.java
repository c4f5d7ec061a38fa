package dev.ritz.io.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Types;
import org.junit.jupiter.api.Test;

class ParquetCellTest {
    @Test
    void aStringThatIsNotUtf8IsRefusedSinceTwoWouldReadAsOne() {
        List<String> cells = new ArrayList<>();
        ParquetCell column = new ParquetCell(
                Types.required(PrimitiveTypeName.BINARY)
                        .as(LogicalTypeAnnotation.stringType())
                        .named("name"),
                cells::add);
        column.addBinary(Binary.fromString("Jos\ufffd"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> column.addBinary(
                        Binary.fromConstantByteArray("Jos\u00e9".getBytes(StandardCharsets.ISO_8859_1))));
        assertThat(cells).containsExactly("Jos\ufffd");
    }
}
