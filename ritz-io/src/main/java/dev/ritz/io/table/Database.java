package dev.ritz.io.table;

import dev.ritz.io.text.Input;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An open connection, for reading only. All its queries see the database as it was at the first. */
public final class Database implements AutoCloseable {
    private static final String SQLITE = "jdbc:sqlite:";
    private static final String POSTGRESQL = "jdbc:postgresql:";
    private static final int ROWS_A_FETCH = 10_000;

    /** As a parameter, as {@code //user:secret@host}, or as Oracle's {@code user/secret@host}. */
    private static final Pattern PASSWORD = Pattern.compile(
            "(?is)(?:jdbc|postgres(?:ql)?):.*(?:(?:password|pwd)\\s*=|//[^/?@]*:[^@]*@|:thin:[^/@]+/.*@).*");

    /** A view or a virtual table could run without end, so one is read only when a query names it. */
    private static final String PLAIN_TABLES = "select name from sqlite_schema where type = 'table' and rootpage > 0"
            + " and name not like 'sqlite\\_%' escape '\\' order by name";

    private static final Pattern QUOTED_OR_COMMENT = Pattern.compile("(?s)'[^']*+'|\"[^\"]*+\"|--[^\\n]*+|/\\*.*?\\*/");

    private final Connection connection;
    private final Place place;
    private final boolean sqlite;

    private Database(String address, Properties properties, Place place) {
        this.place = place;
        sqlite = address.startsWith(SQLITE);
        if (DriverManager.drivers().noneMatch(driver -> accepts(driver, address))) {
            throw place.bad("there is no driver for this address; the command line has those for " + POSTGRESQL
                    + "//HOST/DATABASE and " + SQLITE + "FILE");
        }
        try {
            connection = DriverManager.getConnection(address, properties);
        } catch (SQLException e) {
            throw place.bad("it cannot be opened (" + firstLine(e) + ")", e);
        }
    }

    private static boolean accepts(java.sql.Driver driver, String address) {
        try {
            return driver.acceptsURL(address);
        } catch (SQLException e) {
            return false;
        }
    }

    public static boolean isAddress(String graph) {
        return graph.startsWith("jdbc:");
    }

    /** An address stands in messages and in the list of processes, so it may hold no password. */
    public static void refusePassword(String text) {
        if (PASSWORD.matcher(text).find()) {
            throw new BadInputException(Message.of("A database's address must not hold its password; put that in the"
                    + " variable RITZ_DB_PASSWORD, or in a file that {password-file} names."));
        }
    }

    /** The password is the file's first line, or else RITZ_DB_PASSWORD, or for PostgreSQL PGPASSWORD. */
    public static Database at(String address, @Nullable Path passwordFile) {
        refusePassword(address);
        Properties properties = new Properties();
        String password = passwordFile != null ? passwordIn(passwordFile) : System.getenv("RITZ_DB_PASSWORD");
        if (address.startsWith(POSTGRESQL)) {
            password = password != null ? password : System.getenv("PGPASSWORD");
            properties.setProperty("tcpKeepAlive", "true");
            properties.setProperty("ApplicationName", "Ritz");
        }
        if (password != null) {
            properties.setProperty("password", password);
        }
        Place place = Place.ofRows(address.replaceFirst("(?s)[?;].*", ""));
        return new Database(address, address.startsWith(SQLITE) ? sqliteForReading() : properties, place).begun();
    }

    private static String passwordIn(Path file) {
        return Input.read(
                file,
                input -> Objects.requireNonNullElse(
                        input.text(StandardCharsets.UTF_8).readLine(), ""));
    }

    /** SQLITE_OPEN_READONLY | SQLITE_OPEN_URI. By default a missing file would be made. */
    private static Properties sqliteForReading() {
        Properties properties = new Properties();
        properties.setProperty("open_mode", String.valueOf(0x01 | 0x40));
        return properties;
    }

    public static boolean isSqlite(Input input) {
        return input.startsWith("SQLite format 3\0");
    }

    /** Opens a SQLite file, and closes it after use. */
    public static <T> T read(Input input, Input.Use<Database, T> use) throws IOException {
        return input.asFile(file -> {
            // As a URI, since the driver takes a ? in a plain path for the start of its parameters.
            Place place = Place.ofRows(input.place().file());
            try (Database database = new Database(SQLITE + file.toUri(), sqliteForReading(), place).begun()) {
                return use.apply(database);
            }
        });
    }

    /** PostgreSQL's driver streams only within a transaction. */
    private Database begun() {
        try {
            connection.setReadOnly(true);
            connection.setAutoCommit(false);
            if (connection.getMetaData().supportsTransactionIsolationLevel(Connection.TRANSACTION_REPEATABLE_READ)) {
                connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            }
            return this;
        } catch (SQLException e) {
            close();
            throw place.bad("it cannot be opened (" + firstLine(e) + ")", e);
        }
    }

    /** The rows of a query, as they arrive. Without one, those of a SQLite file's only table. */
    public <T> T read(@Nullable String query, Purpose purpose, Function<Table, T> use) {
        try {
            return read(query, grid -> use.apply(new FileTable(grid, null, purpose)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    <T> T read(@Nullable String query, Input.Use<Grid, T> use) throws IOException {
        // SQLite's driver would run the first statement, and drop the others without a word.
        if (sqlite
                && query != null
                && QUOTED_OR_COMMENT.matcher(query).replaceAll("").matches("(?s).*;\\s*+[^\\s;].*")) {
            throw place.bad("a query is one statement; join several with UNION ALL");
        }
        try (Statement statement = connection.createStatement()) {
            statement.setFetchSize(ROWS_A_FETCH);
            try (ResultSet result = statement.executeQuery(query != null ? query : onlyTable(statement))) {
                return use.apply(
                        ResultRows.grid(result, connection.getMetaData().getDatabaseProductName(), place));
            }
        } catch (SQLException e) {
            throw place.bad("the query failed (" + firstLine(e) + ")", e);
        }
    }

    private String onlyTable(Statement statement) throws SQLException {
        List<String> tables = new ArrayList<>();
        if (sqlite) {
            try (ResultSet names = statement.executeQuery(PLAIN_TABLES)) {
                while (names.next()) {
                    tables.add(names.getString(1));
                }
            }
        }
        if (tables.size() != 1) {
            throw place.bad(Message.of(
                    "%ssay what to read with {query}, such as 'select source, target from links'",
                    tables.isEmpty() ? "" : "it has the tables " + Phrases.list(tables) + "; "));
        }
        return "select * from \"" + tables.get(0).replace("\"", "\"\"") + "\"";
    }

    static String firstLine(SQLException failure) {
        return String.valueOf(failure.getMessage())
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst("\\.$", "");
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException lost) {
            // Every row has arrived, or its own failure is on its way; and nothing was written.
        }
    }
}
