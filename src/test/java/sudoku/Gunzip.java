package sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.zip.GZIPInputStream;

/** Reads a compressed answer as a caller would. */
public final class Gunzip {
  private Gunzip() {}

  public static String bytes(byte[] gzip) throws IOException {
    try (InputStream plain = new GZIPInputStream(new ByteArrayInputStream(gzip))) {
      return new String(plain.readAllBytes(), UTF_8);
    }
  }

  /** The body of a Lambda reply, which the gateway would first decode. */
  public static String base64(String body) throws IOException {
    return bytes(Base64.getDecoder().decode(body));
  }
}
