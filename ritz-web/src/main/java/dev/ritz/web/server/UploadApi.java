package dev.ritz.web.server;

import dev.ritz.web.upload.Role;
import dev.ritz.web.upload.Uploads;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.List;

/** The requests under {@code /v1/upload}, as docs/page.md describes them. */
final class UploadApi {
    private final Uploads uploads;

    /** Each of these holds a whole graph or model in memory. */
    private final AdmissionQueue large = new AdmissionQueue(1, 4, Duration.ofMinutes(5));

    UploadApi(Uploads uploads) {
        this.uploads = uploads;
    }

    Reply status(Context request) {
        Fields.ofQuery(request);
        return Reply.of(uploads.status());
    }

    private Reply after(Runnable change) {
        change.run();
        return Reply.of(uploads.status());
    }

    Reply receive(Context request) {
        Fields fields = Fields.ofQuery(request, "role", "name", "size", "offset");
        if (fields.number("size") > Uploads.MOST_BYTES) {
            throw new Refusal(
                    HttpStatus.CONTENT_TOO_LARGE,
                    "A file may have at most " + (Uploads.MOST_BYTES >> 20)
                            + " MB here. Compress it with gzip, or give it to ritz serve in a terminal.");
        }
        return after(() -> uploads.receive(
                Role.named(fields.text("role")),
                fields.text("name"),
                fields.count("size", 0, 0, Uploads.MOST_BYTES),
                fields.count("offset", 0, 0, Uploads.MOST_BYTES),
                Bodies.of(request)));
    }

    Reply remove(Context request) {
        return after(
                () -> uploads.remove(Role.named(Fields.ofQuery(request, "role").text("role"))));
    }

    Reply clear(Context request) {
        Fields.ofQuery(request);
        return after(uploads::clear);
    }

    Reply read(Context request) {
        List<String> options = options(request);
        return large.run(() -> Reply.of(uploads.preview(options)));
    }

    Reply train(Context request) {
        return after(() -> uploads.train(options(request)));
    }

    private static List<String> options(Context request) {
        return Fields.ofBody(request, "options").texts("options");
    }

    Reply cancel(Context request) {
        Fields.ofQuery(request);
        return after(uploads::cancel);
    }

    Reply model(Context request) {
        Fields.ofQuery(request);
        return large.run(() -> new Reply("application/octet-stream", uploads.modelFile()));
    }
}
