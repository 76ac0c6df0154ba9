package sudoku.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.Grids;

/** The built jar, started from a folder that has nothing to do with it. */
class JarIT {
  @TempDir
  static Path elsewhere;

  private static Process server;
  private static List<String> curl;
  private static URI validate;

  private static Process start(String... args) throws IOException {
    List<String> command = new ArrayList<>(List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-jar",
        Path.of("target/sudoku-validator.jar").toAbsolutePath().toString()));
    command.addAll(List.of(args));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(elsewhere.toFile()).redirectErrorStream(true);
    builder.environment().remove("JAVA_TOOL_OPTIONS"); // The JVM would announce it.
    return builder.start();
  }

  /** Returns the exit code and the first line. */
  private static String run(String... args) throws Exception {
    Process process = start(args);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return process.waitFor() + " " + output.lines().findFirst().orElse("");
  }

  private static HttpResponse<String> call(String method, String body, String... headers)
      throws Exception {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(validate).method(method, BodyPublishers.ofString(body));
    if (headers.length > 0) request.headers(headers);
    return HttpClient.newHttpClient().send(request.build(), BodyHandlers.ofString());
  }

  @BeforeAll
  static void serve() throws IOException {
    server = start("--port", "0");
    BufferedReader output = server.inputReader(UTF_8);
    output.readLine();
    curl = List.of(output.readLine().strip().split(" ", -1));
    validate = URI.create(curl.get(1));
  }

  @AfterAll
  static void stop() throws InterruptedException {
    server.destroy();
    server.waitFor();
  }

  @Test
  void theCurlLineThatItPrintsWorks() throws Exception {
    assertEquals("127.0.0.1", validate.getHost());
    assertTrue(call("POST", curl.get(3)).body().startsWith("{\"valid\":true,"));
    assertTrue(call("POST", Grids.WRONG).body().startsWith("{\"valid\":false,"));
  }

  @Test
  void aPageOnAnyOriginMayCallAndReadErrors() throws Exception {
    HttpResponse<String> preflight = call(
        "OPTIONS", "", "Origin", "https://example.com", "Access-Control-Request-Method", "POST");
    assertEquals(204, preflight.statusCode());
    assertEquals(
        List.of("content-type"), preflight.headers().allValues("Access-Control-Allow-Headers"));
    HttpResponse<String> tooLarge = call("POST", " ".repeat(5 << 20));
    assertEquals(413, tooLarge.statusCode());
    assertEquals(List.of("*"), tooLarge.headers().allValues("Access-Control-Allow-Origin"));
    assertEquals(405, call("HEAD", "").statusCode());
  }

  @Test
  void theCommandLineExplainsItself() throws Exception {
    assertEquals("0 Usage: java -jar sudoku-validator.jar [--port N]", run("--help"));
    assertEquals(
        "2 Expected --port and a number from 0 to 65535, but got \"--port 70000\".",
        run("--port", "70000"));
    assertTrue(run("--port=" + validate.getPort())
        .startsWith("1 Port " + validate.getPort() + " is taken"));
  }

  @Test
  void theLibraryJarLeavesItsUsersSerializerAlone() throws IOException {
    try (JarFile library = new JarFile(System.getProperty("library.jar"))) {
      List<String> names = library.stream().map(Object::toString).toList();
      assertTrue(names.contains("sudoku/core/SudokuValidator.class"));
      assertEquals(
          List.of(),
          names.stream()
              .filter(name -> name.startsWith("META-INF/services") || name.startsWith("com/"))
              .toList());
    }
  }
}
