package sudoku.api;

import java.util.HashMap;
import java.util.Map;

/**
 * An HTTP response.
 *
 * @param outcome one word for the log, which never comes from the caller
 */
public record Response(int status, Map<String, String> headers, String body, String outcome) {
  static Response of(int status, String contentType, String body, String outcome) {
    Map<String, String> headers = Map.of(
        "Content-Type",
        contentType,
        "Cache-Control",
        "no-store",
        "X-Content-Type-Options",
        "nosniff");
    return new Response(status, headers, body, outcome);
  }

  static Response ofJson(String body, String outcome) {
    return of(200, "application/json", body, outcome);
  }

  Response withoutBody(int newStatus) {
    return new Response(newStatus, headers, "", outcome);
  }

  Response withHeader(String name, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(name, value);
    return new Response(status, more, body, outcome);
  }
}
