package sudoku.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent.RequestContext;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import sudoku.lambda.Handler;

/**
 * Serves the handler on 127.0.0.1, with the CORS and the time-out that the template sets.
 *
 * <p>Each request has a thread, so a stalled one holds up no other. It takes a turn at the handler
 * only once it has arrived, and large ones go singly, since each may need most of a small heap.
 */
public final class LocalGateway implements AutoCloseable {
  static final int TIMEOUT_MILLIS = 10_000;
  private static final int PIECE = 16 << 10;

  private final Handler handler = new Handler();
  private final ExecutorService workers = Executors.newCachedThreadPool();
  private final Semaphore smallTurns = new Semaphore(4, true);
  private final Semaphore largeTurn = new Semaphore(1, true);
  private final HttpServer server;
  private final Consumer<String> log;

  /** Starts serving. Port 0 is any free port. */
  public LocalGateway(int port, Consumer<String> log) throws IOException {
    this.log = log;
    // Or each call on a kept-alive connection waits 40 ms.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    // The seconds after which a client that stopped sending, or reading, is dropped.
    System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "30");
    System.getProperties().putIfAbsent("sun.net.httpserver.maxRspTime", "120");
    server = HttpServer.create(
        new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    server.createContext("/", this::serve);
    server.setExecutor(workers);
    server.start();
  }

  public String url() {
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
        headers.set("Access-Control-Allow-Methods", "GET,HEAD,POST");
        headers.set("Access-Control-Allow-Headers", "content-type");
        headers.set("Access-Control-Max-Age", "86400");
        exchange.sendResponseHeaders(204, -1);
        return;
      }
      APIGatewayV2HTTPResponse response = answer(exchange);
      response.getHeaders().forEach(headers::set);
      byte[] body = response.getIsBase64Encoded()
          ? Base64.getDecoder().decode(response.getBody())
          : response.getBody().getBytes(UTF_8);
      exchange.sendResponseHeaders(response.getStatusCode(), body.length == 0 ? -1 : body.length);
      // In pieces, since the server keeps a buffer of twice the largest write for each connection.
      for (int at = 0; at < body.length; at += PIECE)
        exchange.getResponseBody().write(body, at, Math.min(PIECE, body.length - at));
    }
  }

  private APIGatewayV2HTTPResponse answer(HttpExchange exchange) throws IOException {
    try (Upload upload = new Upload(exchange.getRequestBody())) {
      Semaphore turns = upload.isLarge() ? largeTurn : smallTurns;
      turns.acquireUninterruptibly();
      try {
        return handler.handleRequest(
            event(exchange, upload.bytes()), new LocalContext(TIMEOUT_MILLIS, log));
      } finally {
        turns.release();
      }
    }
  }

  private static APIGatewayV2HTTPEvent event(HttpExchange exchange, byte[] body) {
    Map<String, String> headers = new HashMap<>();
    exchange
        .getRequestHeaders()
        .forEach(
            (name, values) -> headers.put(name.toLowerCase(Locale.ROOT), String.join(",", values)));
    return APIGatewayV2HTTPEvent.builder()
        .withRawPath(exchange.getRequestURI().getRawPath())
        .withRawQueryString(exchange.getRequestURI().getRawQuery())
        .withHeaders(headers)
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
