package sudoku.api;

/**
 * An HTTP request, as far as the API looks at it.
 *
 * @param base64 whether the body is the base64 form of what the caller sent
 * @param millisLeft how long until the answer is of no more use
 * @param ifNoneMatch that header, or ""
 */
public record Request(
    String method, String path, String body, boolean base64, long millisLeft, String ifNoneMatch) {
  public Request(String method, String path, String body, boolean base64, long millisLeft) {
    this(method, path, body, base64, millisLeft, "");
  }
}
