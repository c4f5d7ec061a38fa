package dev.ritz.evidence;

import dev.ritz.kernel.SparseMatrix;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Walks from the source along chosen kinds of step, and how much of each arrives at the target. The routes form a
 * tree, so steps that they share are taken once. It is filled before the first lens is made, and not changed after.
 */
final class Routes implements Clue {
    private static final int ROUGHNESS = 8;

    private final int nodeCount;
    private final int budget;
    private final List<Route> routes = new ArrayList<>();
    private final List<Route> reported = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();

    Routes(int nodeCount, int budget) {
        this.nodeCount = nodeCount;
        this.budget = budget;
    }

    /** A route of one step from the source. */
    Route along(SparseMatrix transitions) {
        return new Route(null, new Walk(transitions, budget));
    }

    /** A sequence of steps. */
    final class Route {
        private final int index = routes.size();
        private final @Nullable Route before;
        private final Walk last;

        private Route(@Nullable Route before, Walk last) {
            this.before = before;
            this.last = last;
            routes.add(this);
        }

        Route then(SparseMatrix transitions) {
            return new Route(this, new Walk(transitions, budget));
        }

        /** A step on a small budget: far from the source, only a sparse graph still has detail to find. */
        Route thenRoughly(SparseMatrix transitions) {
            return new Route(this, new Walk(transitions, budget / ROUGHNESS));
        }

        /** Makes a column of what arrives. */
        Route report(String name) {
            return report(Column.plain(name));
        }

        /** Makes a column of what arrives, and a channel of the nodes where most does. */
        Route propose(String name) {
            return report(Column.affinity(name));
        }

        private Route report(Column column) {
            reported.add(this);
            columns.add(column);
            return this;
        }
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public Lens lens() {
        return new Arrivals();
    }

    private final class Arrivals implements Lens {
        private final List<NodeVector> ends = Stream.generate(() -> new NodeVector(nodeCount))
                .limit(routes.size())
                .toList();

        @Override
        public void focus(int source) {
            for (Route route : routes) {
                if (route.before == null) {
                    route.last.start(source, ends.get(route.index));
                } else {
                    route.last.step(ends.get(route.before.index), ends.get(route.index));
                }
            }
        }

        @Override
        public void describe(int source, int target, Row row) {
            for (Route route : reported) {
                row.add(ends.get(route.index).get(target));
            }
        }

        @Override
        public List<Channel> channels(int source) {
            List<Channel> channels = new ArrayList<>();
            for (int i = 0; i < reported.size(); i++) {
                if (columns.get(i).kind() == Column.Kind.AFFINITY) {
                    channels.add(ends.get(reported.get(i).index));
                }
            }
            return channels;
        }
    }
}
