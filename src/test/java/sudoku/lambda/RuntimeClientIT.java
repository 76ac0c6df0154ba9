package sudoku.lambda;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.Gunzip;
import sudoku.api.Route;

@EnabledOnOs(
    value = OS.LINUX,
    disabledReason = "AWS's runtime interface client has native code for Linux only")
class RuntimeClientIT {
  private static final String HANDLER = "sudoku.lambda.Handler";
  private static final String PLATFORM =
      "(java|jdk|sun|software.amazon|com.amazonaws.services.lambda.(crac|runtime.(?!events))).*";
  private static final String COSTLY = "java.(util.(regex|stream|Formatter)|text|lang.runtime).*";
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
      assertTrue(function.invoke("{\"puzzle\": []}").contains("invalid_event"));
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
            "direct.json",
            "200 solved",
            "killer.json",
            "200 solved"),
        answers);
  }

  @ParameterizedTest
  @EnumSource(names = {"MODULE", "VALIDATE_BATCH"})
  void aCompressedReplyIsWholeAndTheLogCountsItsBytes(Route route) throws Exception {
    ObjectNode event = UsualRequest.event(route, ("1".repeat(81) + "\n").repeat(50));
    try (LambdaProcess function = new LambdaProcess(taskRoot, HANDLER, "-Xmx256m")) {
      JsonNode plain = JSON.readTree(function.invoke(event.toString()));
      event.withObject("/headers").put("accept-encoding", "gzip, deflate, br");
      JsonNode reply = JSON.readTree(function.invoke(event.toString()));
      byte[] sent = Base64.getDecoder().decode(reply.get("body").asText());
      assertTrue(reply.get("isBase64Encoded").asBoolean());
      assertEquals("gzip", reply.at("/headers/Content-Encoding").asText());
      assertEquals(plain.get("body").asText(), Gunzip.bytes(sent));
      assertTrue(function.output().contains("\"bytes\":" + sent.length + ","));
    }
  }

  /**
   * Each class costs a cold start time, so a new one must be added to the file on purpose. The JDK's
   * own classes differ between its releases; of those, only the costly machinery is looked for.
   */
  @ParameterizedTest
  @EnumSource(UsualRequest.class)
  void aUsualRequestLoadsOnlyTheClassesThatItMay(UsualRequest request) throws Exception {
    Set<String> allowed = new HashSet<>();
    for (String line : Files.readAllLines(Path.of("src/test/resources/cold-classes.txt"))) {
      List<String> words = List.of(line.split(" +", -1));
      if (words.contains("ALL") || words.contains(request.name())) allowed.add(words.get(0));
    }
    try (LambdaProcess function =
        new LambdaProcess(taskRoot, HANDLER, "-Xlog:class+load:stdout:none")) {
      assertTrue(function.invoke(request.event()).contains(request.expected));
      List<String> loaded = function
          .output()
          .lines()
          .dropWhile(line -> !line.startsWith(Handler.class.getName()))
          .filter(line -> line.contains(" source: "))
          .map(line -> line.substring(0, line.indexOf(' ')))
          .filter(name -> !name.matches(PLATFORM) || name.matches(COSTLY))
          .toList();
      assertTrue(loaded.contains("sudoku.api.Api"));
      assertEquals(
          List.of(), loaded.stream().filter(name -> !allowed.contains(name)).toList());
    }
  }
}
