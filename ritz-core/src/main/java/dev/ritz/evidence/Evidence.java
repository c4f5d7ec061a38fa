package dev.ritz.evidence;

import dev.ritz.kernel.Matrix;
import dev.ritz.support.Pool;
import java.util.List;
import java.util.function.Function;

/**
 * Everything that one view says about pairs, as a row of numbers for each, at a bounded cost per pair. {@link Survey}
 * makes it. Safe to share among threads.
 */
public final class Evidence {
    private final List<Column> columns;
    private final NodeTraits traits;
    private final Pool<List<Clue.Lens>> lenses;

    Evidence(List<Clue> clues, NodeTraits traits) {
        this.columns = clues.stream().flatMap(clue -> clue.columns().stream()).toList();
        this.traits = traits;
        this.lenses = new Pool<>(() -> clues.stream().map(Clue::lens).toList());
    }

    public List<Column> columns() {
        return columns;
    }

    /** A row for each node, of what is known about it alone. */
    public Matrix traitsOf(int[] nodes) {
        return traits.of(nodes);
    }

    /** Does the work that all pairs from one source share, and lends the result for the length of the call. */
    public <R> R from(int source, Function<Outlook, R> questions) {
        return lenses.with(mine -> {
            mine.forEach(lens -> lens.focus(source));
            return questions.apply(new Outlook(source, mine));
        });
    }

    /** The view as one source sees it. */
    public final class Outlook {
        private final int source;
        private final List<Clue.Lens> focused;

        private Outlook(int source, List<Clue.Lens> focused) {
            this.source = source;
            this.focused = focused;
        }

        public int source() {
            return source;
        }

        /** A row for each target. */
        public Matrix describe(int[] targets) {
            Matrix rows = new Matrix(targets.length, columns.size());
            Row row = new Row(rows);
            for (int target : targets) {
                for (Clue.Lens lens : focused) {
                    lens.describe(source, target, row);
                }
            }
            return rows;
        }

        public List<Channel> channels() {
            return focused.stream()
                    .flatMap(lens -> lens.channels(source).stream())
                    .toList();
        }
    }
}
