package dev.ritz.model.plus;

import dev.ritz.evidence.Column;
import dev.ritz.graph.Graph;
import java.util.List;

/**
 * What one round gives.
 *
 * @param visible the graph that its examples were described in
 * @param pairs when ranking, those of one source are adjacent
 * @param sources when ranking, a sample of nodes with their traits, each a "link" if it has a hidden one
 */
record Harvest(Graph visible, List<Column> columns, List<Example> pairs, List<Example> sources) {}
