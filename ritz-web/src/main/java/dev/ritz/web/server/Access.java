package dev.ritz.web.server;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a server listens, and whom it answers. */
public final class Access {
    /** Names that no other site can make its own, as it can any name that it resolves to 127.0.0.1 (DNS rebinding). */
    private static final Pattern LOOPBACK_NAME =
            Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]", Pattern.CASE_INSENSITIVE);

    private static final Pattern TOKEN = Pattern.compile("\\p{Graph}{1,1024}");
    private static final int MOST_TOKEN_BYTES = 4096;
    private static final String SCHEME = "Bearer ";

    private static final List<String> FORWARDING = List.of(
            "Forwarded",
            "Via",
            "X-Forwarded-For",
            "X-Forwarded-Host",
            "X-Forwarded-Proto",
            "X-Forwarded-Server",
            "X-Real-IP");

    private final String host;
    private final int port;
    private final InetAddress address;
    private final byte @Nullable [] token;
    private final @Nullable Path requestLog;

    /**
     * Refuses an address other than loopback unless there is a token.
     *
     * @param port 0 for any that is free
     */
    public Access(String host, int port, @Nullable Path tokenFile) {
        this(host, port, tokenFile, null);
    }

    /** The same for a server that appends a line for each request to a file. */
    public Access(String host, int port, @Nullable Path tokenFile, @Nullable Path requestLog) {
        if (port < 0 || port > 65_535) {
            throw new BadInputException(Message.of("{port} must be from 0 to 65535, not %s.", port));
        }
        this.host = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        this.port = port;
        this.requestLog = requestLog;
        address = resolve(host);
        token = tokenFile == null ? null : readToken(tokenFile);
        if (token == null && !address.isLoopbackAddress()) {
            throw new BadInputException(Message.of(
                    "Other machines can reach %s, so requests must carry a token; put a long random one in a"
                            + " file and add {token-file}.",
                    host));
        }
    }

    /** On a free port of 127.0.0.1, without a token. */
    public static Access loopback() {
        return new Access("127.0.0.1", 0, null);
    }

    private static InetAddress resolve(String host) {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new BadInputException(Message.of("{host} %s is not a known name or address.", host), e);
        }
    }

    private static byte[] readToken(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            String text = new String(in.readNBytes(MOST_TOKEN_BYTES), StandardCharsets.UTF_8).strip();
            if (!TOKEN.matcher(text).matches()) {
                throw new BadInputException(
                        file + " must hold one token: up to 1,024 ASCII letters, digits or signs, without spaces.");
            }
            return text.getBytes(StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new BadInputException(Message.of("{token-file} %s is not a file that can be read.", file), e);
        }
    }

    /** As it is written in a URL. */
    String host() {
        return host;
    }

    int port() {
        return port;
    }

    @Nullable
    Path requestLog() {
        return requestLog;
    }

    InetAddress address() {
        return address;
    }

    void checkHost(@Nullable String header) {
        String name = header == null ? "" : header.replaceFirst(":\\d*$", "");
        if (address.isLoopbackAddress() && !LOOPBACK_NAME.matcher(name).matches() && !name.equalsIgnoreCase(host)) {
            throw new Refusal(HttpStatus.FORBIDDEN, "This server answers only to the Host localhost or " + host + ".");
        }
    }

    void checkToken(@Nullable String header) {
        boolean bearer = header != null && header.regionMatches(/* ignoreCase= */ true, 0, SCHEME, 0, SCHEME.length());
        String given =
                header != null && bearer ? header.substring(SCHEME.length()).strip() : "";
        if (token != null && !MessageDigest.isEqual(given.getBytes(StandardCharsets.UTF_8), token)) {
            throw new Refusal(HttpStatus.UNAUTHORIZED, "Send the server's token as 'Authorization: Bearer TOKEN'.");
        }
    }

    /**
     * Refuses a write that another site's page has sent, as any page may to any address. Without a token, it also refuses one that
     * came through a proxy, since that makes a loopback server reachable from elsewhere.
     */
    void checkWrite(UnaryOperator<@Nullable String> header) {
        String origin = header.apply("Origin");
        if (origin != null && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(header.apply("Host"))) {
            throw new Refusal(HttpStatus.FORBIDDEN, "This server takes no changes from the pages of another origin.");
        }
        if (token == null && FORWARDING.stream().anyMatch(name -> header.apply(name) != null)) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN,
                    "Changes that come through a proxy need a token; start the server with --token-file.");
        }
    }
}
