package dev.ritz.evidence;

import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.support.Job;
import java.util.ArrayList;
import java.util.List;

/** Inner products of a vector of the source with a vector of the target. It is filled before the first lens is made. */
final class InnerProducts implements Clue, Clue.Lens {
    private final List<Column> columns = new ArrayList<>();
    private final List<Product> products = new ArrayList<>();
    private final List<Search> searches = new ArrayList<>();

    private record Product(Matrix sources, Matrix targets) {}

    private record Search(Matrix queries, VectorIndex index) {}

    void report(Column column, Matrix sources, Matrix targets) {
        columns.add(column);
        products.add(new Product(sources, targets));
    }

    /** Proposes to a source the targets with which its product is large. */
    void propose(Matrix sources, Matrix targets, Nodes nodes, Job job) {
        searches.add(new Search(sources, new VectorIndex(targets, nodes.sourceCount(), job)));
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public Lens lens() {
        return this;
    }

    @Override
    public void describe(int source, int target, Row row) {
        for (Product product : products) {
            row.add(product.sources().dot(source, product.targets(), target));
        }
    }

    @Override
    public List<Channel> channels(int source) {
        return searches.stream()
                .map(search -> search.index().near(search.queries(), source))
                .toList();
    }
}
