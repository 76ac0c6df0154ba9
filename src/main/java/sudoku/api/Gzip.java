package sudoku.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;

/** Compresses for the callers who allow it, since an HTTP API's gateway does not. */
final class Gzip {
  /** Up to this size, an answer is always sent plain. */
  static final int PLAIN_BYTES = 8_000;

  private Gzip() {}

  /** Reads an Accept-Encoding such as "br, gzip;q=0.8". What it says of gzip overrules its "*". */
  static boolean isAllowedBy(Request request) {
    boolean anyIsAllowed = false;
    for (String choice :
        request.header("accept-encoding").toLowerCase(Locale.ROOT).split(",", -1)) {
      String[] parts = choice.split(";", 2);
      String coding = parts[0].strip();
      boolean allowed = parts.length == 1 || !isZeroWeight(parts[1]);
      if (coding.equals("gzip") || coding.equals("x-gzip")) return allowed;
      if (coding.equals("*")) anyIsAllowed = allowed;
    }
    return anyIsAllowed;
  }

  /** Whether this is "q=0" or "q=0.000", by which a caller refuses a coding. */
  private static boolean isZeroWeight(String weight) {
    return weight
        .substring(weight.indexOf('=') + 1)
        .replace("0", "")
        .replace(".", "")
        .isBlank();
  }

  /** The answer in gzip if the caller allows that, and otherwise plain. */
  static Response offer(Response answer, Request request) {
    Response varying = answer.varyingByEncoding();
    return isAllowedBy(request) ? varying.withGzipBody(compress(answer.body())) : varying;
  }

  private static byte[] compress(String text) {
    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(compressed)) {
      gzip.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return compressed.toByteArray();
  }
}
