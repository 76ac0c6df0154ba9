package sudoku.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.SOLVED;

import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.Gunzip;

class CompressionTest {
  private static final Map<String, String> GZIP = Map.of("accept-encoding", "gzip");

  private static Response get(String path, Map<String, String> headers) {
    return Client.handle(new Request("GET", path, "", headers, "", false, 10_000));
  }

  private static Response batch(String body, Map<String, String> headers) {
    return Client.handle(
        new Request("POST", Route.VALIDATE_BATCH.path, "", headers, body, false, 10_000));
  }

  private static void assertCompressed(Response plain, Response compressed) throws IOException {
    assertEquals(plain.body(), Gunzip.base64(compressed.body()));
    assertTrue(compressed.base64());
    assertFalse(plain.base64());
    assertEquals("gzip", compressed.headers().get("Content-Encoding"));
    assertNull(plain.headers().get("Content-Encoding"));
    assertEquals(plain.headers().get("Content-Type"), compressed.headers().get("Content-Type"));
    assertEquals("Accept-Encoding", plain.headers().get("Vary"));
    assertEquals("Accept-Encoding", compressed.headers().get("Vary"));
    assertEquals(plain.body().getBytes(UTF_8).length, plain.bytesSent());
    assertEquals(Base64.getDecoder().decode(compressed.body()).length, compressed.bytesSent());
  }

  @Test
  void theBuildHasCompressedEveryFile() throws IOException {
    for (Route route : Route.values()) {
      if (!route.method.equals("GET")) continue;
      assertCompressed(get(route.path, Map.of()), get(route.path, GZIP));
    }
  }

  @Test
  void theModuleIsSmallOnTheWire() {
    assertTrue(get(Route.MODULE.path, GZIP).bytesSent() < 32_000);
  }

  @Test
  void anAnswerIsCompressedOnlyOver8Kb() throws IOException {
    int compressed = 0;
    for (int items = 60; items < 80; items++) {
      String body = (SOLVED + "\n").repeat(items);
      Response plain = batch(body, Map.of());
      if (plain.body().length() > 8_000) {
        assertCompressed(plain, batch(body, GZIP));
        compressed++;
      } else {
        assertEquals(plain, batch(body, GZIP));
        assertNull(plain.headers().get("Vary"));
      }
    }
    assertTrue(compressed > 0 && compressed < 20, "Both kinds must be tried.");
  }

  @Test
  void theLimitOnAnAnswerCountsItsPlainSize() {
    assertEquals(413, batch(("1".repeat(81) + "\n").repeat(2_000), GZIP).status());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gzip, deflate, br, zstd",
        "br,GZIP",
        "x-gzip",
        "*",
        "gzip;q=0.001",
        "br;q=0, gzip ; q=1.0",
        "*;q=0, gzip",
        "identity;q=0, *;q=0.5"
      })
  void theseAllowGzip(String header) {
    assertTrue(get("/", Map.of("accept-encoding", header)).base64());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "identity",
        "br, deflate",
        "gzip;q=0",
        "gzip; Q=0.000 , br",
        "*, gzip;q=0",
        "gzip;q=0, *",
        "*;q=0",
        "notgzip",
        ",;,"
      })
  void theseDoNot(String header) {
    assertEquals(get("/", Map.of()), get("/", Map.of("accept-encoding", header)));
  }

  @Test
  void eachFormOfAFileHasItsOwnTag() {
    String plainTag = get("/", Map.of()).headers().get("ETag");
    String gzipTag = get("/", GZIP).headers().get("ETag");
    assertNotEquals(plainTag, gzipTag);
    assertEquals(200, get("/", Map.of("if-none-match", gzipTag)).status());

    Response held = get("/", Map.of("accept-encoding", "gzip", "if-none-match", gzipTag));
    assertEquals(304, held.status());
    assertEquals(0, held.bytesSent());
    assertEquals(gzipTag, held.headers().get("ETag"));
    assertEquals("Accept-Encoding", held.headers().get("Vary"));
  }

  @Test
  void headHasTheHeadersOfTheCompressedFileAndNoBody() {
    assertEquals(
        new Response(200, get("/", GZIP).headers(), "", false, "served"),
        Client.handle(new Request("HEAD", "/", "", GZIP, "", false, 0)));
  }
}
