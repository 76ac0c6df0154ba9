package sudoku.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A function in AWS's real runtime interface client, fed by a Runtime API on loopback. */
public final class LambdaProcess implements AutoCloseable {
  private static final String CLIENT = "com.amazonaws.services.lambda.runtime.api.client.AWSLambda";

  private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
  private final HttpServer server;
  private final BlockingQueue<HttpExchange> polls = new LinkedBlockingQueue<>();
  private final Path output;
  private final Process process;

  /** When the process was started, by {@link System#nanoTime}. */
  public final long started;

  /** Starts the handler under the flags of Lambda's managed runtime, and any others given. */
  public LambdaProcess(Path taskRoot, String handler, String... flags) throws IOException {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = HttpServer.create(
        new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext("/", exchange -> {
      if (exchange.getRequestURI().getPath().endsWith("/next")) {
        polls.add(exchange);
        return;
      }
      replies.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
      exchange.sendResponseHeaders(202, -1);
      exchange.close();
    });
    server.start();
    output = Files.createTempFile("function", ".log");
    List<String> command = new ArrayList<>(List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(flags));
    command.addAll(List.of("-cp", runtimeClassPath(), CLIENT, handler));
    ProcessBuilder builder = new ProcessBuilder(command)
        .directory(taskRoot.toFile())
        .redirectErrorStream(true)
        .redirectOutput(output.toFile());
    builder.environment().clear();
    builder
        .environment()
        .put("AWS_LAMBDA_RUNTIME_API", "127.0.0.1:" + server.getAddress().getPort());
    started = System.nanoTime();
    process = builder.start();
  }

  /** Lays out this project as `sam build` does: its classes and its libraries' in one folder. */
  public static Path layOutProduct(Path taskRoot, Path build) throws IOException {
    for (Path folder : List.of(build.resolve("classes"), build.resolve("libraries"))) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path copy = taskRoot.resolve(folder.relativize(file).toString());
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy);
        }
      }
    }
    return taskRoot;
  }

  /** The jars on the test class path whose names start with one of these. */
  public static List<Path> jars(String... names) {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .map(Path::of)
        .filter(jar -> Stream.of(names).anyMatch(jar.getFileName().toString()::startsWith))
        .toList();
  }

  /** Returns the function's reply, or its report of an error. */
  public String invoke(String event) throws IOException, InterruptedException {
    try (HttpExchange poll = take(polls)) {
      poll.getResponseHeaders().set("Content-Type", "application/json");
      poll.getResponseHeaders().set("Lambda-Runtime-Aws-Request-Id", "request-1");
      poll.getResponseHeaders().set("Lambda-Runtime-Trace-Id", "Root=1-0-0");
      poll.getResponseHeaders()
          .set(
              "Lambda-Runtime-Invoked-Function-Arn",
              "arn:aws:lambda:us-east-1:123456789012:function:test");
      poll.getResponseHeaders()
          .set("Lambda-Runtime-Deadline-Ms", String.valueOf(System.currentTimeMillis() + 10_000));
      byte[] body = event.getBytes(UTF_8);
      poll.sendResponseHeaders(200, body.length);
      poll.getResponseBody().write(body);
    }
    return take(replies);
  }

  public String output() throws IOException {
    return Files.readString(output);
  }

  public long pid() {
    return process.pid();
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    server.stop(0);
    Files.delete(output);
  }

  private <T> T take(BlockingQueue<T> queue) throws IOException, InterruptedException {
    T next = queue.poll(60, TimeUnit.SECONDS);
    if (next == null) throw new IOException("The function went silent after: " + output());
    return next;
  }

  private static String runtimeClassPath() {
    List<Path> jars = jars(
        "aws-lambda-java-runtime-interface-client",
        "aws-lambda-java-core",
        "aws-lambda-java-serialization",
        "utils-lite");
    return String.join(File.pathSeparator, jars.stream().map(Path::toString).toList());
  }
}
