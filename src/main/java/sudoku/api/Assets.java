package sudoku.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;

/** Serves the files in the {@code web} resource folder, which is laid out as their URLs are. */
final class Assets {
  private static final Map<String, String> TYPES = Map.of(
      "html", "text/html", "js", "text/javascript", "css", "text/css", "yaml", "application/yaml");

  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

  private Assets() {}

  static Response serve(Route route) {
    String name = route == Route.PAGE ? "/index.html" : route.path;
    String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1)) + "; charset=utf-8";
    try (InputStream file =
        Objects.requireNonNull(Assets.class.getResourceAsStream("/web" + name), name)) {
      return Response.of(200, type, new String(file.readAllBytes(), UTF_8), "served")
          .withHeader("Cache-Control", "public, max-age=3600")
          .withHeader("Content-Security-Policy", POLICY);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
