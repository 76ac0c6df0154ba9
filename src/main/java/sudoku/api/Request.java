package sudoku.api;

import java.util.Map;

/**
 * An HTTP request, as far as the API looks at it.
 *
 * @param query what follows the "?" of the address, still encoded; or ""
 * @param headers by their names in lower case
 * @param base64 whether the body is the base64 form of what the caller sent
 * @param millisLeft how long until the answer is of no more use
 */
public record Request(
    String method,
    String path,
    String query,
    Map<String, String> headers,
    String body,
    boolean base64,
    long millisLeft) {
  /** A request with no query and no header. */
  public Request(String method, String path, String body, boolean base64, long millisLeft) {
    this(method, path, "", Map.of(), body, base64, millisLeft);
  }

  /** The value of a header, or "". */
  String header(String lowerCaseName) {
    return headers.getOrDefault(lowerCaseName, "");
  }
}
