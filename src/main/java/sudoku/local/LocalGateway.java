package sudoku.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent.RequestContext;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import sudoku.api.Limits;
import sudoku.lambda.Handler;

/** Serves the handler on 127.0.0.1, with the CORS and the time-out that the template sets. */
final class LocalGateway implements AutoCloseable {
  static final int TIMEOUT_MILLIS = 10_000;

  private final Handler handler = new Handler();
  private final ExecutorService workers = Executors.newFixedThreadPool(4);
  private final HttpServer server;
  private final Consumer<String> log;

  /** Starts serving. Port 0 is any free port. */
  LocalGateway(int port, Consumer<String> log) throws IOException {
    this.log = log;
    // Or each call on a kept-alive connection waits 40 ms.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = HttpServer.create(
        new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    server.createContext("/", this::serve);
    server.setExecutor(workers);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  @Override
  public void close() {
    server.stop(0);
    workers.shutdown();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      Headers headers = exchange.getResponseHeaders();
      headers.set("Access-Control-Allow-Origin", "*");
      if (exchange.getRequestMethod().equals("OPTIONS")
          && exchange.getRequestHeaders().containsKey("Access-Control-Request-Method")) {
        headers.set("Access-Control-Allow-Methods", "GET,POST");
        headers.set("Access-Control-Allow-Headers", "content-type");
        headers.set("Access-Control-Max-Age", "86400");
        exchange.sendResponseHeaders(204, -1);
        return;
      }
      APIGatewayV2HTTPResponse response =
          handler.handleRequest(event(exchange), new LocalContext(TIMEOUT_MILLIS, log));
      response.getHeaders().forEach(headers::set);
      byte[] body = exchange.getRequestMethod().equals("HEAD")
          ? new byte[0]
          : response.getBody().getBytes(UTF_8);
      exchange.sendResponseHeaders(response.getStatusCode(), body.length == 0 ? -1 : body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private static APIGatewayV2HTTPEvent event(HttpExchange exchange) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(Limits.BODY_BYTES + 1);
    // A client that is still sending would see a reset in place of its 413.
    exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
    return APIGatewayV2HTTPEvent.builder()
        .withRawPath(exchange.getRequestURI().getRawPath())
        .withRequestContext(RequestContext.builder()
            .withStage("$default")
            .withHttp(RequestContext.Http.builder()
                .withMethod(exchange.getRequestMethod())
                .build())
            .build())
        .withBody(Base64.getEncoder().encodeToString(body))
        .withIsBase64Encoded(true)
        .build();
  }
}
