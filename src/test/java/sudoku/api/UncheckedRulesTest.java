package sudoku.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.links.Packer.ofGivens;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.check.Answers;
import sudoku.check.Input;
import sudoku.check.Question;
import sudoku.check.Task;

/** What validate says of a link that has a rule which is only written, or only drawn. */
class UncheckedRulesTest {
  private static final String WRITTEN = "'ruleset':'The corners are odd.'";
  private static final String DRAWN = "'line':[{'lines':[['R1C1','R2C2']],'outlineC':'#00FF00'}]";

  /** By the checked rules, OPEN has the solutions KEY and OTHER, and TIGHT has only KEY. */
  private static final String OPEN = "..343412..434321";

  private static final String TIGHT = "1.343412..434321";
  private static final String KEY = "1234341221434321";
  private static final String OTHER = "2134341212434321";

  private static String key(String digits) {
    return "'solution':[" + String.join(",", digits.split("", 16)) + "]";
  }

  private static String request(String link, String grid, String more) {
    return "{'puzzle':'" + link + "','grid':'" + grid + "'" + more + "}";
  }

  private static String verdict(String link, String grid, String more) {
    return verdict(Client.validate(request(link, grid, more)));
  }

  /** Such as "false broken [solution] false": valid, status, broken rules and matchesSolution. */
  private static String verdict(JsonNode answer) {
    return (answer.get("valid") + " " + answer.get("status").asText() + " "
            + answer.get("violations").findValuesAsText("rule") + " "
            + answer.path("matchesSolution").asText())
        .strip();
  }

  @ParameterizedTest
  @ValueSource(strings = {WRITTEN, DRAWN})
  void withAKeyOnlyThatIsSolved(String rule) {
    String link = ofGivens(OPEN, rule, key(KEY));
    assertEquals("true solved [] true", verdict(link, KEY, ""));
    assertEquals("false broken [solution] false", verdict(link, OTHER, ""));
    assertEquals("false incomplete []", verdict(link, OPEN, ""));
    assertEquals("true solved [] true", verdict(link, OTHER, ",'solution':'" + OTHER + "'"));
    assertEquals(
        0, Client.validate(request(link, OTHER, "")).at("/violations/0/cells").size());
  }

  @ParameterizedTest
  @ValueSource(strings = {WRITTEN, DRAWN})
  void withNoKeyOnlyTheOneGridThatFitsIsSolved(String rule) {
    assertEquals("true solved []", verdict(ofGivens(TIGHT, rule), KEY, ""));
    assertEquals("false unconfirmed []", verdict(ofGivens(OPEN, rule), KEY, ""));
    JsonNode batch =
        Client.post("/v1/validate/batch", "[" + request(ofGivens(OPEN, rule), KEY, "") + "]");
    assertEquals("false unconfirmed []", verdict(batch.at("/results/0")));
  }

  @Test
  void aKeyThatBreaksACheckedRuleIsNoKey() {
    String wrong = key("1".repeat(16));
    assertEquals("false unconfirmed []", verdict(ofGivens(OPEN, WRITTEN, wrong), KEY, ""));
    assertEquals("true solved []", verdict(ofGivens(TIGHT, WRITTEN, wrong), KEY, ""));
  }

  @Test
  void nothingIsConfirmedUntilTheSearchEnds() {
    String body = request(ofGivens(TIGHT, WRITTEN), KEY, "").replace('\'', '"');
    Question question = Answers.reader().question(Task.VALIDATE, Input.body(body));
    assertTrue(question.needsSearch());
    assertEquals("unconfirmed", question.result().outcome());
  }

  @Test
  void ifEveryRuleIsCheckedTheKeyOnlyAddsAMember() {
    assertEquals("true solved [] false", verdict(ofGivens(OPEN, key(KEY)), OTHER, ""));
  }

  @Test
  void aDigitThatDiffersFromTheKeyIsAMistake() {
    String grid = "2" + OPEN.substring(1);
    JsonNode keyed =
        Client.validate(request(ofGivens(OPEN, WRITTEN, key(KEY)), grid, ",'findMistakes':true"));
    assertEquals(Client.json("[{'row':0,'col':0}]"), keyed.get("mistakes"));
    assertEquals("unsolvable", keyed.get("outlook").asText());

    JsonNode keyless =
        Client.validate(request(ofGivens(OPEN, WRITTEN), grid, ",'findMistakes':true"));
    assertEquals(0, keyless.get("mistakes").size());
    assertFalse(keyless.get("valid").asBoolean());
  }
}
