package dev.ritz.io.format;

import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.io.columns.Ends;
import dev.ritz.io.columns.EndsQuestion;
import dev.ritz.io.table.Database;
import dev.ritz.io.table.Parts;
import dev.ritz.io.table.Purpose;
import dev.ritz.io.table.Table;
import dev.ritz.io.table.TableOptions;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Place;
import dev.ritz.support.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a table as a list of links, an adjacency matrix or adjacency lists. */
public final class LinkTables {
    private LinkTables() {}

    /** Reads several files, or a folder of parts, as one table. */
    public static Draft read(List<Path> paths, TableOptions table, LinkOptions links) {
        for (Path file : Parts.files(paths)) {
            if (!Input.read(file, input -> Formats.isTable(input, table, links))) {
                throw Place.of(file).bad("it is no table, and only tables can be joined; name it alone");
            }
        }
        TableShape shape = links.shape();
        return Parts.read(paths, table, purpose(shape, links), rows -> read(rows, shape, links));
    }

    static Draft read(Input input, TableOptions table, LinkOptions links) throws IOException {
        TableShape shape = links.shape() == null && input.extension().equals("adjlist")
                ? TableShape.ADJACENCY_LISTS
                : links.shape();
        return Table.read(input, table, purpose(shape, links), rows -> read(rows, shape, links));
    }

    public static Draft read(Database database, @Nullable String query, LinkOptions links) {
        return database.read(query, purpose(links.shape(), links), rows -> read(rows, links.shape(), links));
    }

    private static Purpose purpose(@Nullable TableShape shape, LinkOptions links) {
        return shape == TableShape.ADJACENCY_LISTS
                ? AdjacencyLists.PURPOSE
                : links.columns().header();
    }

    private static Draft read(Table table, @Nullable TableShape given, LinkOptions links) {
        if (table.sample().isEmpty()) {
            throw table.place().bad("there are no links in it");
        }
        Draft draft = links.columns().wantsGroupsOf(table)
                ? GroupTable.read(table, links)
                : switch (given != null ? given : shapeOf(table, links.columns())) {
                    case EDGES, TRIPLES -> EdgeTable.read(table, links);
                    case MATRIX -> AdjacencyTable.read(table, links);
                    case ADJACENCY_LISTS -> AdjacencyLists.read(table, links);
                };
        table.remarks().forEach(draft::remark);
        return draft;
    }

    private static TableShape shapeOf(Table table, ColumnOptions columns) {
        if (columns.source() != null || columns.target() != null || columns.remembersEndsOf(table)) {
            return TableShape.EDGES;
        }
        if (MatrixShape.isCertain(table)) {
            return TableShape.MATRIX;
        }
        if (MatrixShape.isPossible(table)) {
            throw table.place()
                    .bad(Message.of(
                            "this may be a matrix, with %s; give `{matrix}` if each cell is a link, or `%s` if each"
                                    + " row is one",
                            EndsQuestion.firstRows(table), EndsQuestion.options(table, new Ends(0, 1))));
        }
        if (AdjacencyLists.resembles(table)) {
            throw table.place()
                    .bad(Message.of(
                            "its rows differ in length, in %s; give `{adjacency-lists}` if each is a node and its"
                                    + " neighbours, or else give all the same columns",
                            EndsQuestion.firstRows(table)));
        }
        return TableShape.EDGES;
    }
}
