package sudoku.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;

/** Serves the files in the {@code web} resource folder, which is laid out as their URLs are. */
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

  static Response serve(Route route, String ifNoneMatch) {
    String name = route == Route.PAGE ? "/index.html" : route.path;
    String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1)) + "; charset=utf-8";
    try (InputStream file =
        Objects.requireNonNull(Assets.class.getResourceAsStream("/web" + name), name)) {
      byte[] bytes = file.readAllBytes();
      CRC32 checksum = new CRC32();
      checksum.update(bytes);
      String tag = "\"" + bytes.length + "-" + Long.toHexString(checksum.getValue()) + "\"";
      Response response = Response.of(200, type, new String(bytes, UTF_8), "served")
          .withHeader("ETag", tag)
          .withHeader("Cache-Control", "public, max-age=3600")
          .withHeader("Content-Security-Policy", POLICY);
      return ifNoneMatch.contains(tag) || ifNoneMatch.equals("*")
          ? response.withoutBody(304)
          : response;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
