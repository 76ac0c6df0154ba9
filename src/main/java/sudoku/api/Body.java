package sudoku.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Base64;
import sudoku.check.Answers;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/** Turns a request's body into text, whatever its Content-Type claims. */
final class Body {
  private Body() {}

  static String text(Request request) {
    byte[] bytes = bytes(request);
    // What came as a string is sound UTF-8 already, and a strict decoder is slow to load.
    return request.base64() ? decode(bytes) : new String(bytes, UTF_8);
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
    Answers.checkSize(bytes.length);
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
