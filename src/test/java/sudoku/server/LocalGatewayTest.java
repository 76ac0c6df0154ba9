package sudoku.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.Grids;
import sudoku.Gunzip;

/** The server must hand over what API Gateway would, in both directions. */
class LocalGatewayTest {
  private final HttpClient client = HttpClient.newHttpClient();
  private final List<String> log = new CopyOnWriteArrayList<>();
  private LocalGateway gateway;

  @BeforeEach
  void start() throws IOException {
    gateway = new LocalGateway(0, log::add);
  }

  @AfterEach
  void stop() {
    gateway.close();
  }

  private HttpRequest.Builder to(String path) {
    return HttpRequest.newBuilder(URI.create(gateway.url() + path));
  }

  @Test
  void aQueryReachesTheApi() throws Exception {
    assertEquals(422, statusOfAGridPostedTo("/v1/validate?diagonals=true"));
    assertEquals(200, statusOfAGridPostedTo("/v1/validate?v=2"));
  }

  private int statusOfAGridPostedTo(String address) throws Exception {
    HttpRequest request =
        to(address).POST(BodyPublishers.ofString(Grids.SOLVED)).build();
    return client.send(request, BodyHandlers.discarding()).statusCode();
  }

  @Test
  void aCompressedFileArrivesAsTheBytesThatTheLogCounts() throws Exception {
    String plain = client.send(to("/").build(), BodyHandlers.ofString()).body();
    HttpResponse<byte[]> compressed =
        client.send(to("/").header("Accept-Encoding", "gzip").build(), BodyHandlers.ofByteArray());
    assertEquals(plain, Gunzip.bytes(compressed.body()));
    assertTrue(log.get(1).contains("\"bytes\":" + compressed.body().length + ","), log.get(1));
  }
}
