package sudoku.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Base64;
import sudoku.api.Problem.Code;

/** Turns a request's body into JSON or text, whatever its Content-Type claims. */
final class Body {
  private static final String SDK_HEADER = "[Puzzle]";

  private Body() {}

  static Json read(Request request) {
    String text = decode(bytes(request));
    if (text.startsWith("\uFEFF")) text = text.substring(1);
    String opening = text.stripLeading();
    // Tabs alone can be an empty grid, pasted from a spreadsheet.
    if (opening.isEmpty() && text.indexOf('\t') < 0) {
      throw new Problem(Code.EMPTY_BODY, "The body is empty. Send a grid, as JSON or as text.");
    }
    boolean isSdk = opening.regionMatches(true, 0, SDK_HEADER, 0, SDK_HEADER.length());
    boolean isJson = opening.startsWith("{") || (opening.startsWith("[") && !isSdk);
    return isJson ? JsonReader.parse(text) : Json.ofText(text);
  }

  private static byte[] bytes(Request request) {
    byte[] bytes;
    try {
      bytes = request.base64()
          ? Base64.getDecoder().decode(request.body())
          : request.body().getBytes(UTF_8);
    } catch (IllegalArgumentException e) {
      throw new Problem(
          Code.MALFORMED_BODY,
          "The event says that the body is base64, but it is not. Set \"isBase64Encoded\" to false.");
    }
    if (bytes.length > Limits.BODY_BYTES) {
      throw new Problem(
          Code.TOO_LARGE,
          "The body is over " + (Limits.BODY_BYTES >> 20) + " MiB. Send it in parts.");
    }
    return bytes;
  }

  private static String decode(byte[] bytes) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new Problem(
          Code.MALFORMED_BODY, "The body is not UTF-8. Save it as UTF-8 text and send it again.");
    }
  }
}
