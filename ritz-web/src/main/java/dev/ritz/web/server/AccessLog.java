package dev.ritz.web.server;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.RequestLog;
import org.eclipse.jetty.server.Response;
import tools.jackson.databind.json.JsonMapper;

/** Appends a line of JSON for each request. The query and the body, which name nodes, and the token stay out of it. */
final class AccessLog implements RequestLog {
    private final Path file;
    private final Progress progress;
    private boolean failing;

    private record Line(
            String time, String client, String method, String path, int status, long bytes, double milliseconds) {}

    AccessLog(Path file, Progress progress) {
        this.file = file;
        this.progress = progress;
        try {
            append("");
        } catch (IOException e) {
            throw new BadInputException(Message.of("{request-log} %s is not a file that can be written.", file), e);
        }
    }

    @Override
    public synchronized void log(Request request, Response response) {
        Line line = new Line(
                Instant.ofEpochMilli(Request.getTimeStamp(request)).toString(),
                Request.getRemoteAddr(request),
                request.getMethod(),
                String.valueOf(request.getHttpURI().getPath()),
                response.getStatus(),
                Response.getContentBytesWritten(response),
                Math.round((System.nanoTime() - request.getBeginNanoTime()) / 1e4) / 100.0);
        try {
            append(JsonMapper.shared().writeValueAsString(line) + "\n");
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                progress.note("Requests are answered but not logged: " + e.getMessage() + ".");
            }
            failing = true;
        }
    }

    /** The file is opened for each line, so a log that is renamed or removed needs no signal. */
    private void append(String text) throws IOException {
        try (FileOutputStream out = new FileOutputStream(file.toFile(), /* append= */ true)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
    }
}
