package dev.ritz.columns;

import dev.ritz.features.Column;
import dev.ritz.features.ColumnType;
import dev.ritz.features.NodeFeatures;
import dev.ritz.support.Hashing;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One column's cells at one end of some pairs, ready to be tested against another's. */
final class ColumnSample {
    /** A table has at most so many classes a side, and about five pairs in each of its cells. */
    private static final int MOST_CLASSES = 16;

    /** Whole numbers with no more values than this each get a bin. It is also the most ranges that numbers get. */
    static final int FEW_VALUES = 64;

    private static final int SHUFFLES = 12;

    private static final double LEAD = 2;

    final int index;
    private final Column column;
    private final int[] nodes;
    private final double[] cells;
    private final Bins classes;
    private final Bins values;

    ColumnSample(NodeFeatures features, int index, int[] nodes) {
        this(
                index,
                features.columns().get(index),
                nodes,
                Arrays.stream(nodes)
                        .mapToDouble(node -> features.cell(node, index))
                        .toArray());
    }

    ColumnSample(int index, Column column, int[] nodes, double[] cells) {
        this.nodes = nodes;
        this.index = index;
        this.column = column;
        this.cells = cells;
        values = new Bins(cells, 0);
        classes = new Bins(cells, (int) Math.max(2, Math.min(MOST_CLASSES, Math.sqrt(cells.length / 5.0))));
    }

    /**
     * What a test of two columns found.
     *
     * @param byAgreement whether it is mostly that their values are equal, as codes are
     */
    record Finding(ColumnSample first, ColumnSample second, Dependence dependence, boolean byAgreement) {
        /**
         * The tests take pairs to be independent. But if a node's partners are alike in one column, any column of that
         * node seems to tell of it. So the finding must be well ahead of those with the cells dealt to other nodes.
         */
        boolean beatsShuffles() {
            return IntStream.range(0, SHUFFLES)
                    .mapToObj(seed ->
                            seed % 2 == 0 ? first.shuffled(seed).against(second) : first.against(second.shuffled(seed)))
                    .allMatch(chance -> dependence.information() > LEAD * chance.dependence.information());
        }

        Variable variable(ColumnSample sample, int ranges) {
            ColumnType type = sample.column.type();
            boolean codes = type == ColumnType.WHOLE_NUMBER && (byAgreement || sample.values.count() <= FEW_VALUES);
            return new Variable(sample.index, codes || type == ColumnType.CATEGORY ? 0 : ranges);
        }
    }

    /** Coarse classes show how values mix, and a count of equal values shows the agreement of rare ones. */
    Finding against(ColumnSample other) {
        Dependence mixing = Dependence.ofTable(classes, other.classes, cells.length);
        Dependence agreement = isDiscrete() && other.isDiscrete() ? agreement(other) : Dependence.NONE;
        return new Finding(
                this,
                other,
                new Dependence(
                        Math.max(mixing.z(), agreement.z()), Math.max(mixing.information(), agreement.information())),
                2 * agreement.information() > mixing.information());
    }

    private ColumnSample shuffled(long seed) {
        Int2DoubleOpenHashMap byNode = new Int2DoubleOpenHashMap();
        IntStream.range(0, nodes.length).forEach(i -> byNode.put(nodes[i], cells[i]));
        int[] distinct = byNode.keySet().intStream().sorted().toArray();
        int[] order = Orders.shuffled(distinct.length, Hashing.random(seed, "cells"));
        return new ColumnSample(
                index,
                column,
                nodes,
                Arrays.stream(nodes)
                        .mapToDouble(node -> byNode.get(distinct[order[Arrays.binarySearch(distinct, node)]]))
                        .toArray());
    }

    private boolean isDiscrete() {
        return column.type() == ColumnType.CATEGORY || column.type() == ColumnType.WHOLE_NUMBER;
    }

    private Dependence agreement(ColumnSample other) {
        int[] twins = values.twinsIn(other.values, column, other.column);
        int[] own = new int[values.count()];
        int[] theirs = new int[other.values.count()];
        int known = 0;
        int equal = 0;
        for (int i = 0; i < cells.length; i++) {
            if (values.of(i) != Bins.UNKNOWN && other.values.of(i) != Bins.UNKNOWN) {
                own[values.of(i)]++;
                theirs[other.values.of(i)]++;
                equal += twins[values.of(i)] == other.values.of(i) ? 1 : 0;
                known++;
            }
        }
        double products = IntStream.range(0, own.length)
                .mapToDouble(bin -> twins[bin] < 0 ? 0 : (double) own[bin] * theirs[twins[bin]])
                .sum();
        return Dependence.ofExcess(equal, products / Math.max(1, known), cells.length);
    }

    int valueCount() {
        return values.count();
    }
}
