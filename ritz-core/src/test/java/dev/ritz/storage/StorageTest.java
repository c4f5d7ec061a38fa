package dev.ritz.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.support.Orders;
import dev.ritz.testing.Spilling;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class StorageTest {
    @Property(seed = "1", tries = 20)
    void anArrayInAFileHasTheNumbersThatWentIn(
            @ForAll long seed, @ForAll @IntRange(min = 17, max = 40_000) int length) {
        int[] numbers = new Random(seed).ints(length).toArray();
        IntArray stored = Spilling.beyond(64, () -> IntArray.where(length, i -> true));
        IntArray values = Spilling.beyond(64, () -> IntArray.of(length, i -> numbers[stored.get(i)]));

        assertThat(values.isMapped()).isTrue();
        assertThat(values.stream().toArray()).isEqualTo(numbers);
        assertThat(values.toArray(length / 2, length / 3))
                .isEqualTo(Arrays.copyOfRange(numbers, length / 2, length / 2 + length / 3));
        assertThat(values)
                .isEqualTo(IntArray.wrap(numbers))
                .isNotEqualTo(IntArray.of(length, i -> i < length - 1 ? numbers[i] : ~numbers[i]));
        assertThatThrownBy(() -> values.get(length)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Example
    void textsSurviveWhateverTheyHold() {
        List<String> texts = List.of("", "é😀", "\ud800 alone", "x".repeat(20_000));

        assertThat(Spilling.beyond(16, () -> TextArray.copyOf(texts))).isEqualTo(texts);
    }

    @Property(seed = "1", tries = 20)
    void rowsAreAStableSortInAnyNumberOfPasses(@ForAll long seed, @ForAll @IntRange(min = 1, max = 300) int room) {
        int[] rows = new Random(seed).ints(500, 0, 20).toArray();
        SortedRows sorted = Spilling.beyond(
                room,
                () -> SortedRows.of(
                        21, entries -> IntStream.range(0, rows.length).forEach(i -> entries.accept(rows[i], i, -i))));

        assertThat(sorted.firsts().toArray()).isEqualTo(Orders.ascending(rows.length, i -> rows[i]));
        assertThat(sorted.seconds().toArray())
                .isEqualTo(sorted.firsts().stream().map(i -> -i).toArray());
        assertThat(sorted.offsets().get(7))
                .isEqualTo(Arrays.stream(rows).filter(row -> row < 7).count());
    }

    /** The file is sparse, so it takes no room. */
    @Test
    void aRangeIsReadAcrossSegmentsAndPastTwoGigabytes(@TempDir Path folder) throws IOException {
        long start = (2L << 30) - 8;
        try (FileChannel file = FileChannel.open(
                folder.resolve("sparse"),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.SPARSE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE)) {
            file.write(
                    ByteBuffer.allocate(16)
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .putInt(1)
                            .putInt(2)
                            .putInt(3)
                            .putInt(4)
                            .flip(),
                    start);
            IntArray all = (IntArray) NumberType.I32.in(MappedBytes.trusted(file, start + 16), 0, start / 4 + 4);

            assertThat(all.toArray(start / 4 - 1, 5)).containsExactly(0, 1, 2, 3, 4);
            assertThat(all.get(all.size() - 1)).isEqualTo(4);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A file keeps its name there until it is closed")
    void aScratchFileHasNoNameSoAKillLeavesNothing(@TempDir Path folder) throws IOException {
        Path usual = Scratch.folder();
        Path chosen = Files.createDirectory(folder.resolve("scratch"));
        Scratch.use(chosen);
        try {
            IntArray.Builder open = Spilling.beyond(16, () -> new IntArray.Builder(0));
            open.addAll(new int[100_000]);
            assertThat(open.soFar().isMapped()).isTrue();
            assertThat(chosen).isEmptyDirectory();
            assertThatThrownBy(() -> Scratch.requireRoom(Long.MAX_VALUE))
                    .hasMessageContainingAll(chosen.toString(), "MB free", "'scratch'");

            Files.delete(chosen);
            assertThatThrownBy(() -> Spilling.beyond(16, () -> IntArray.of(100, i -> i)))
                    .hasMessageContaining("could not be kept in " + chosen);
            assertThatThrownBy(() -> Scratch.use(chosen)).hasMessageContaining("needs a folder");
        } finally {
            Scratch.use(usual);
        }
    }
}
