package sudoku.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;

/**
 * Serves the files in the {@code web} resource folder, which is laid out as their URLs are. The
 * build puts a compressed copy beside each, so that no request pays for compressing one.
 */
final class Assets {
  private static final Map<String, String> TYPES = Map.of(
      "html",
      "text/html",
      "js",
      "text/javascript",
      "css",
      "text/css",
      "yaml",
      "application/yaml",
      "ts",
      "application/typescript");

  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

  private Assets() {}

  static Response serve(Route route, Request request) {
    String name = route == Route.PAGE ? "/index.html" : route.path;
    String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1)) + "; charset=utf-8";
    boolean gzip = Gzip.isAllowedBy(request);
    byte[] bytes = read("/web" + name + (gzip ? ".gz" : ""));
    String tag = tag(bytes);
    String held = request.header("if-none-match");
    boolean isHeld = held.contains(tag) || held.equals("*");
    Response response = Response.of(isHeld ? 304 : 200, type, "", "served")
        .withHeader("ETag", tag)
        .withHeader("Cache-Control", "public, max-age=3600")
        .withHeader("Content-Security-Policy", POLICY)
        .varyingByEncoding();
    if (isHeld) return response;
    return gzip ? response.withGzipBody(bytes) : response.withBody(new String(bytes, UTF_8));
  }

  private static byte[] read(String resource) {
    try (InputStream file =
        Objects.requireNonNull(Assets.class.getResourceAsStream(resource), resource)) {
      return file.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** It stands for the bytes that are sent, so a file's two forms have different tags. */
  private static String tag(byte[] bytes) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    return "\"" + bytes.length + "-" + Long.toHexString(checksum.getValue()) + "\"";
  }
}
