package sudoku.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.SOLVED;
import static sudoku.api.Client.post;
import static sudoku.api.Client.problem;
import static sudoku.api.Client.validate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Collections;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.check.RequestLimits;

/** The build gives these tests a heap of 256 MB, so each also shows that its input fits in that. */
class LimitsTest {
  private static String batchOf(int count, String item) {
    return "[" + String.join(",", Collections.nCopies(count, item)) + "]";
  }

  private static int status(String path, String body) {
    return Client.handle(new Request("POST", path, body.replace('\'', '"'), false, 200))
        .status();
  }

  @Test
  void theBodyIsCountedInBytes() {
    String full = SOLVED + " ".repeat(RequestLimits.BODY_BYTES - 81);
    assertEquals("solved", validate(full).get("status").asText());
    assertEquals(
        "too_large - The body is over 2 MiB. Send it in parts.",
        problem(validate(full.substring(1) + "é")));
  }

  @Test
  void jsonIsLimitedInDepthAndInItsNumbers() {
    assertEquals(
        "invalid_shape", validate("[".repeat(16) + "]".repeat(16)).get("code").asText());
    assertEquals(
        "too_large - The JSON is more than 16 levels deep.", problem(validate("[".repeat(17))));
    assertEquals(
        "invalid_shape", validate("[" + "7".repeat(32) + "]").get("code").asText());
    assertEquals(
        "too_large - A number has 81 characters; the limit is 32. Put a long run of digits in quotes.",
        problem(validate("{'grid':" + SOLVED + "}")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"'%s'", "{'grid':'%s'}", "{'grid':'1','puzzle':['%s']}"})
  void theLinesOfABatchsItemsAreLimitedTogether(String item) {
    String thousandLines = item.formatted("a\\r\\n\\n".repeat(1_000));
    assertEquals(200, status("/v1/validate/batch", batchOf(200, thousandLines)));
    assertEquals(
        "too_large - The items have more than 200000 lines of text between them. Send the batch in parts.",
        problem(post("/v1/validate/batch", batchOf(201, thousandLines))));
  }

  @Test
  void aFullBatchOfFramedGridsWithTitlesIsWithinTheLimitOnLines() {
    String bar = "+---+---+---+\\n";
    String band = "|...|...|...|\\n".repeat(3);
    String item = "'Day\\n" + (bar + band).repeat(3) + bar + "'";
    JsonNode results = post("/v1/validate/batch", batchOf(10_000, item)).get("results");
    assertEquals("incomplete", results.get(9_999).get("status").asText());
  }

  @Test
  void aBatchTakesTenThousandItems() {
    assertEquals(200, status("/v1/validate/batch", batchOf(10_000, "'" + SOLVED + "'")));
    assertEquals(
        "too_large - The batch has 10001 items; the limit is 10000. Send it in parts.",
        problem(post("/v1/validate/batch", batchOf(10_001, "1"))));
    assertEquals(
        "too_large - The text holds more than 10000 grids. Send it in parts.",
        problem(post("/v1/analyze/batch", (SOLVED + "\n").repeat(10_001))));
  }

  @Test
  void theLargestAnswerFitsALambdaReply() throws IOException {
    String item = "{'symbols':'é語🙂456789','grid':'" + "é語🙂".repeat(27) + "'}";
    String detail =
        post("/v1/validate/batch", batchOf(1_000, item)).get("detail").asText();
    int fitting = Integer.parseInt(detail.replaceAll(
            "The answer passes 5 MB at item (\\d+) of 1000. Send fewer items at a time.", "$1"))
        - 1;
    Response largest = Client.handle(new Request(
        "POST", "/v1/validate/batch", batchOf(fitting, item).replace('\'', '"'), false, 0));
    int escaped = new ObjectMapper().writeValueAsString(largest.body()).getBytes(UTF_8).length - 2;
    assertTrue(escaped <= 5_000_000 && escaped > 4_980_000, "bytes: " + escaped);
  }

  /** Each digit of a 25×25 stands twice in a row, in place of a given, and has the longest symbol. */
  private static String wordyRequest(String moreRules) {
    IntFunction<String> symbol = i -> "'" + Character.toString(0x1F600 + i).repeat(32) + "'";
    IntFunction<String> row = r -> listOf(25, c -> "'r" + (r % 25 + 1) + "c" + (c + 1) + "'");
    return "{'symbols':" + listOf(25, symbol)
        + ",'grid':" + listOf(25, r -> listOf(25, c -> symbol.apply((r * 5 + r / 5 + c) % 25 / 2)))
        + ",'puzzle':" + batchOf(25, batchOf(25, symbol.apply(24)))
        + ",'rules':{'size':25,'diagonals':true,'extraRegions':" + listOf(100, row)
        + ",'cages':" + listOf(25, r -> "{'sum':325,'cells':" + row.apply(r) + "}") + moreRules
        + "}}";
  }

  private static String listOf(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).toList().toString();
  }

  @Test
  void onlyCluesCanMakeOneAnswerTooLarge() {
    assertEquals(200, status("/v1/validate", wordyRequest("")));
    String clues = batchOf(1_000, "{'type':'even','cells':['r1c1','r1c2']}");
    assertEquals(
        "too_large - The grid breaks so many rules that the answer passes 1.5 MB. Send fewer clues, or shorter symbols.",
        problem(validate(wordyRequest(",'clues':" + clues))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      value = {
        "z~200",
        ",~200",
        "'1 '~200",
        "1,~200",
        "||1~200",
        "'1\n'~413",
        "'1234\n'~413",
        "',,,,,,,,\n'~413",
        "'123456789\n\n'~413",
        "語~200",
        "'#\n'~200"
      })
  void twoMegabytesOfTextAreRefusedCalmly(String piece, int batchStatus) {
    String body = piece.repeat(RequestLimits.BODY_BYTES / piece.getBytes(UTF_8).length);
    assertEquals(
        422, status("/v1/validate", body.substring(0, body.length() - 2 * piece.length()) + "1"));
    assertEquals(batchStatus, status("/v1/analyze/batch", body));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "11", "'1'", "[]", "[[[[[[[[[[[[[1]]]]]]]]]]]]]", "{'':1}"})
  void twoMegabytesOfJsonAreRefusedCalmly(String value) {
    assertEquals(
        422,
        status(
            "/v1/validate", batchOf(RequestLimits.BODY_BYTES / (value.length() + 1) - 1, value)));
  }

  @Test
  void twoMegabytesOfTheLargestGridsAreAnswered() {
    String empty = "{'rules':{'size':25},'puzzle':'" + ".".repeat(625) + "'}";
    assertEquals(
        200,
        status(
            "/v1/analyze/batch",
            batchOf(RequestLimits.BODY_BYTES / (empty.length() + 1) - 1, empty)));
    assertEquals(413, status("/v1/analyze/batch", batchOf(3_000, empty.replace('.', '1'))));
  }

  @Test
  void aHugeNameIsNotEchoed() {
    assertEquals(
        "invalid_request - The member \"" + "k".repeat(40)
            + "…\" is unknown. The members here are items, rules, symbols.",
        problem(post("/v1/validate/batch", "{'" + "k".repeat(5_000) + "':1}")));
    assertEquals(
        "invalid_request - A member's name is far too long to be one that the API knows.",
        problem(validate("{'" + "k".repeat(100_000) + "':1}")));
  }

  @Test
  void rulesTakeAHundredExtraRegions() {
    String request = "{'grid':'" + SOLVED + "','rules':{'extraRegions':";
    assertEquals(
        "solved",
        validate(request + batchOf(100, "['r1c1','r1c2']") + "}}").get("status").asText());
    assertEquals(
        "invalid_rules /rules/extraRegions \"extraRegions\" is an array of 101; it must be no longer than 100.",
        problem(validate(request + batchOf(101, "['r1c1','r1c2']") + "}}")));
  }
}
