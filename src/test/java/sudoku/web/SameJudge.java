package sudoku.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import sudoku.Grids;
import sudoku.api.Api;
import sudoku.api.Request;
import sudoku.check.RequestLimits;
import sudoku.core.Rule;
import sudoku.core.Rules;
import sudoku.links.Documents;
import sudoku.links.Packer;

/**
 * Sends the same requests to the API on this JVM and to the web package, and compares the whole
 * answers. It needs Node.js and target/web, so it runs only when it is named: {@code mvn test
 * -Dtest=SameJudge}. Add {@code -Dseed=2} for other requests.
 */
class SameJudge {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final List<String> ROUTES = List.of("validate", "analyze", "read");

  /** JavaScript writes 1.0 as 1. */
  private static final Comparator<JsonNode> BY_VALUE = (a, b) ->
      a.equals(b) || (a.isNumber() && b.isNumber() && a.doubleValue() == b.doubleValue()) ? 0 : 1;

  private static CompiledJudge compiled;

  private final Random random = new Random(Long.getLong("seed", 1));
  private final List<String> differences = new ArrayList<>();
  private int compared;
  private int outOfTime;

  @BeforeAll
  static void start() throws IOException {
    compiled = new CompiledJudge();
  }

  @AfterAll
  static void stop() {
    compiled.close();
  }

  @AfterEach
  void noAnswerDiffered() {
    System.out.printf("%d answers compared, and %d out of time%n", compared, outOfTime);
    assertEquals(
        "",
        String.join("\n", differences.stream().limit(10).toList()),
        differences.size() + " differ");
    assertTrue(outOfTime * 50 < compared, "Too few searches ended in time.");
  }

  @Test
  void everyRouteRuleAndSize() {
    Set<String> broken = new HashSet<>();
    for (int size = Rules.MIN_SIZE; size <= Rules.MAX_SIZE; size++) {
      for (Rule rule : Rule.values()) {
        RandomRequests puzzle = new RandomRequests(size, rule, random);
        for (int grids = 0; grids < 3; grids++)
          broken.addAll(compare("validate", puzzle.validate()).findValuesAsText("rule"));
        compare("analyze", puzzle.analyze());
        compare("read", puzzle.read());
      }
    }
    assertEquals(
        List.of(),
        Stream.of(Rule.values()).filter(rule -> !broken.contains(rule.id())).toList());
  }

  @Test
  void everyExampleInTheDocs() {
    Examples.inTheDocs().forEach(this::compareRoutes);
  }

  @Test
  void textsWholeAndDamaged() {
    for (String whole : Examples.texts()) {
      for (String text : withDamagedCopies(whole, 10)) {
        compare("validate", text);
        compare("validate", Examples.small("grid", text));
        compare("read", Examples.small("puzzle", text));
      }
    }
  }

  @Test
  void requestsThatAreRefused() {
    for (String whole : Examples.refusals()) {
      for (String body : withDamagedCopies(whole, 20)) compare("validate", body);
    }
  }

  @Test
  void linksWholeAndDamaged() {
    for (String whole : Documents.ALL) {
      for (String document : withDamagedCopies(whole, 300)) compareRoutes(Packer.link(document));
      for (String link : withDamagedCopies(Packer.link(whole), 30)) compare("read", link);
    }
  }

  @Test
  void bodiesAtTheLimits() {
    int most = RequestLimits.BODY_BYTES;
    Stream.of(
            " ".repeat(most - 81) + Grids.SOLVED,
            " ".repeat(most - 80) + Grids.SOLVED,
            "é".repeat(most / 2),
            "é".repeat(most / 2 + 1),
            "1\n".repeat(most / 2),
            "a = [".repeat(most / 5),
            "[".repeat(most),
            "[" + "1,".repeat(most / 2 - 2) + "1]",
            "[" + "9".repeat(most - 2) + "]",
            "[1e999999999" + ",1e-999999999".repeat(80) + "]",
            Packer.link("{'title':'" + "a".repeat(RequestLimits.LINK_CHARACTERS) + "'}"))
        .forEach(body -> compare("validate", body));
  }

  private List<String> withDamagedCopies(String text, int copies) {
    Stream<String> damaged = Stream.generate(() -> Examples.damaged(text, random));
    return Stream.concat(Stream.of(text), damaged.limit(copies)).toList();
  }

  private void compareRoutes(String body) {
    for (String route : ROUTES) compare(route, body);
  }

  /** Returns the API's answer. */
  private JsonNode compare(String route, String body) {
    JsonNode expected = parse(
        Api.handle(new Request("POST", "/v1/" + route, body, false, 10_000)).body());
    JsonNode actual = parse(compiled.answer(route, body));
    if (ranOutOfTime(expected) || ranOutOfTime(actual)) {
      outOfTime++;
    } else {
      compared++;
      if (!expected.equals(BY_VALUE, actual)) {
        differences.add("%s %.2000s%n  API:     %.2000s%n  package: %.2000s"
            .formatted(route, JSON.valueToTree(body), expected, actual));
      }
    }
    return expected;
  }

  /** Such an answer depends on the machine. */
  private static boolean ranOutOfTime(JsonNode answer) {
    return answer.path("solutions").asText().equals("unknown")
        || !answer.path("mistakesComplete").asBoolean(true)
        || !answer.path("adviceComplete").asBoolean(true);
  }

  private static JsonNode parse(String json) {
    try {
      return JSON.readTree(json);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
