package dev.ritz.web.server;

import dev.ritz.io.output.Format;
import dev.ritz.io.output.Json;
import dev.ritz.io.output.Rows;
import dev.ritz.support.AtomicFile;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;

/** A whole response body, written as the command line writes it. */
record Reply(String contentType, byte[] body, Map<String, String> headers) {
    static final String JSON = "application/json";

    Reply(String contentType, byte[] body) {
        this(contentType, body, Map.of());
    }

    static Reply of(Object document) {
        return written(JSON, out -> Json.writeDocument(document, out));
    }

    static Reply of(Rows rows, Format format, boolean exactNames) {
        String type = switch (format) {
            case CSV -> "text/csv; charset=utf-8";
            case XLSX -> "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
            default -> JSON;
        };
        return written(type, out -> format.write(rows, exactNames, out));
    }

    static Reply error(String sentence) {
        return of(Map.of("error", sentence));
    }

    private static Reply written(String contentType, AtomicFile.Content content) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            content.writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Reply(contentType, out.toByteArray());
    }

    /** The value must not be users' text. */
    Reply withHeader(String name, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(name, value);
        return new Reply(contentType, body, more);
    }

    void send(Context response) {
        headers.forEach(response::header);
        response.contentType(contentType).result(body);
    }
}
