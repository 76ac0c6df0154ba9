package sudoku.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.core.Rule;
import sudoku.grade.Technique;

/** Runs the requests that the README and the docs show, and compares the answers shown there. */
class ManualTest {
  private static final Pattern CURL = Pattern.compile(
      "\\$ curl http://127.0.0.1:3000(\\S+) -d '([^']*)'\n(.*?)\n(?:```|(?=\\$ ))", Pattern.DOTALL);
  private static final Pattern JSON_BLOCK = Pattern.compile("```json\n(.*?)```", Pattern.DOTALL);

  private static String manual() throws IOException {
    StringBuilder text = new StringBuilder(Files.readString(Path.of("README.md")));
    try (Stream<Path> pages = Files.list(Path.of("docs"))) {
      for (Path page : pages.filter(file -> file.toString().endsWith(".md")).toList())
        text.append(Files.readString(page));
    }
    return text.toString().replace("\r", "");
  }

  @Test
  void everyAnswerShownIsTheOneGiven() throws IOException {
    String manual = manual();
    List<MatchResult> calls = CURL.matcher(manual).results().toList();
    assertEquals(
        manual.split("\n\\$ curl ", -1).length - 1,
        calls.size(),
        "A request is not in the form that this test reads.");
    assertFalse(calls.isEmpty());
    for (MatchResult call : calls) {
      JsonNode answer =
          Client.send(new Request("POST", call.group(1), call.group(2), false, 10_000));
      assertEquals(new ObjectMapper().readTree(call.group(3)), answer, call.group(2));
    }
  }

  @Test
  void everyRequestForAVariantIsSolved() throws IOException {
    List<MatchResult> blocks = JSON_BLOCK
        .matcher(Files.readString(Path.of("docs/variants.md")).replace("\r", ""))
        .results()
        .toList();
    assertFalse(blocks.isEmpty());
    for (MatchResult block : blocks) {
      assertEquals(
          "solved", Client.validate(block.group(1)).get("status").asText(), block.group(1));
    }
  }

  @Test
  void theManualHasTheLadderInItsOrder() throws IOException {
    assertEquals(
        Stream.of(Technique.values())
            .map(technique -> "| " + technique.rating() + " | `" + technique.id() + "`")
            .toList(),
        Pattern.compile("\\| \\d\\.\\d \\| `\\w+`")
            .matcher(Files.readString(Path.of("docs/difficulty.md")))
            .results()
            .map(MatchResult::group)
            .toList());
  }

  @Test
  void everyRuleIsInTheManualAndInOpenApi() throws IOException {
    String manual = manual();
    for (Rule rule : Rule.values()) {
      assertTrue(manual.contains("`" + rule.id() + "`"), rule.id());
      assertTrue(Client.OPENAPI.toString().contains(rule.id()), rule.id());
    }
  }
}
