package sudoku.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/**
 * An HTTP response.
 *
 * @param base64 whether the body is the base64 form of what the caller gets
 * @param outcome one word for the log, which never comes from the caller
 */
public record Response(
    int status, Map<String, String> headers, String body, boolean base64, String outcome) {
  static Response of(int status, String contentType, String body, String outcome) {
    Map<String, String> headers = Map.of(
        "Content-Type",
        contentType,
        "Cache-Control",
        "no-store",
        "X-Content-Type-Options",
        "nosniff");
    return new Response(status, headers, body, false, outcome);
  }

  static Response ofJson(String body, String outcome) {
    return of(200, "application/json", body, outcome);
  }

  /** The size of the body that the caller gets, which is what AWS bills. */
  public int bytesSent() {
    if (!base64) return body.getBytes(UTF_8).length;
    int padding = body.endsWith("==") ? 2 : body.endsWith("=") ? 1 : 0;
    return body.length() / 4 * 3 - padding;
  }

  Response withBody(String text) {
    return new Response(status, headers, text, false, outcome);
  }

  /** This response with a body that is already compressed. */
  Response withGzipBody(byte[] gzip) {
    return new Response(status, headers, Base64.getEncoder().encodeToString(gzip), true, outcome)
        .withHeader("Content-Encoding", "gzip");
  }

  Response withHeader(String name, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(name, value);
    return new Response(status, more, body, base64, outcome);
  }

  /** Tells caches that callers get this response in gzip or plain, as they ask. */
  Response varyingByEncoding() {
    return withHeader("Vary", "Accept-Encoding");
  }
}
