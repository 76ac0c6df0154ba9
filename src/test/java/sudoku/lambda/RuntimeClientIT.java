package sudoku.lambda;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(
    value = OS.LINUX,
    disabledReason = "AWS's runtime interface client has native code for Linux only")
class RuntimeClientIT {
  private static final String HANDLER = "sudoku.lambda.Handler::handleRequest";
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir
  static Path taskRoot;

  @BeforeAll
  static void layOut() throws IOException {
    LambdaProcess.layOutProduct(taskRoot, Path.of("target"));
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  @Test
  void everySampleEventGetsItsAnswer() throws Exception {
    Map<String, String> answers = new TreeMap<>();
    try (LambdaProcess function = new LambdaProcess(taskRoot, HANDLER, "-Xmx256m")) {
      for (Path event : list(Path.of("events"))) {
        JsonNode reply = JSON.readTree(function.invoke(Files.readString(event)));
        JsonNode body = JSON.readTree(reply.get("body").asText());
        answers.put(
            event.getFileName().toString(),
            reply.get("statusCode") + " "
                + body.path("code").asText(body.get("status").asText()));
      }
      assertTrue(function.invoke("{\"grid\": []}").contains("invalid_event"));
      assertTrue(function
          .output()
          .contains("{\"requestId\":\"request-1\",\"route\":\"/v1/validate\",\"status\":200,"));
    }
    assertEquals(
        Map.of(
            "solved.json",
            "200 solved",
            "broken.json",
            "200 broken",
            "incomplete.json",
            "200 incomplete",
            "malformed.json",
            "422 invalid_shape",
            "killer.json",
            "200 solved"),
        answers);
  }

  @Test
  void aClassicRequestLoadsNothingThatItDoesNotNeed() throws Exception {
    try (LambdaProcess function = new LambdaProcess(taskRoot, HANDLER, "-Xlog:class+load")) {
      function.invoke(Files.readString(Path.of("events/solved.json")));
      function.invoke(Files.readString(Path.of("events/broken.json")));
      List<String> loaded = function.output().lines().toList();
      assertTrue(loaded.stream().anyMatch(line -> line.contains("sudoku.core.SudokuValidator")));
      String unwanted =
          ".*(sudoku\\S*(\\$\\$Lambda|Search|Analyzer|RulesReader|Batch|GridText)|databind|Normalizer|ObjectMethods).*";
      assertEquals(
          List.of(), loaded.stream().filter(line -> line.matches(unwanted)).toList());
    }
  }

  @Test
  void onlyFourJarsAreShipped() throws IOException {
    assertEquals(
        List.of("aws-lambda-java-core", "aws-lambda-java-events", "jackson-core", "picocli"),
        list(taskRoot.resolve("lib")).stream()
            .map(jar -> jar.getFileName().toString().replaceAll("-\\d.*", ""))
            .toList());
  }
}
