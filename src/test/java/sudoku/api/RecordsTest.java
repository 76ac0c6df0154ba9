package sudoku.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.links.Packer;

/** Which grid of a record is judged, and against what. */
class RecordsTest {
  private static final String PUZZLE =
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  private static final String KEY =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
  private static final String OTHER =
      "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

  private static JsonNode post(String path, String shorthand) {
    String text = shorthand
        .replace("/", "\n")
        .replace("MASK", PUZZLE.replaceAll("\\d", "1").replace('.', '0'))
        .replace("PLAYED", "534" + PUZZLE.substring(3))
        .replace("PUZZLE", PUZZLE)
        .replace("KEY", KEY)
        .replace("OTHER", OTHER)
        .replace("SMALL", Packer.ofGivens("1.3......14.4..1"))
        .replace("LINK", Packer.ofGivens(PUZZLE));
    return Client.send(new Request("POST", path, text, false, 10_000));
  }

  /** Such as "solved false unread_key": the outcome, how the key fares, and the warnings. */
  private static String outcome(JsonNode answer) {
    if (answer.has("error") || answer.has("code")) return "refused";
    String outcome = answer.has("solutions") ? "solutions" : "status";
    return (answer.get(outcome).asText() + " " + answer.path("matchesSolution").asText()
            + answer.path("solutionValid").asText() + " "
            + String.join(" ", answer.path("warnings").findValuesAsText("code")))
        .replace("  ", " ")
        .strip();
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
          validate | PUZZLE,KEY                          | solved       | solved
          validate | KEY,PUZZLE                          | solved       | solved
          validate | PUZZLE,OTHER                        | broken       | broken
          validate | OTHER PUZZLE                        | broken       | broken
          validate | LINK,KEY                            | solved       | solved
          validate | OTHER,LINK                          | broken       | broken
          validate | 7,PUZZLE,KEY,LINK                   | solved       | solved
          validate | LINK,PLAYED                         | incomplete   | incomplete
          validate | SMALL,1234341221434321              | solved       | solved
          validate | 2134341212434321 SMALL              | broken       | broken
          validate | KEY,MASK                            | solved       | solved
          validate | puzzle,solution/PUZZLE,OTHER        | broken       | broken
          validate | puzzle,solution/KEY,OTHER           | broken       | broken
          validate | solution,grid/KEY,OTHER             | solved false | solved false
          validate | solution,grid/KEY,PLAYED            | incomplete   | incomplete
          validate | solution,answer/KEY,OTHER           | solved false | solved false
          validate | grid,puzzle,solution/KEY,PUZZLE,KEY | solved true  | solved true
          validate | puzzle,grid,solution/PUZZLE,,KEY    | refused      | refused
          validate | puzzle,grid/PUZZLE,5.34679E+80       | refused      | refused
          validate | KEY,OTHER                           | refused      | solved unread_key
          validate | PUZZLE,PLAYED,KEY                   | refused      | solved unread_key
          validate | LINK,KEY,SMALL                      | refused      | solved unread_key
          analyze  | PUZZLE,KEY,KEY                      | refused      | unique true unread_key
          analyze  | PUZZLE,MASK,PLAYED,KEY              | unique true  | unique true
          analyze  | PUZZLE,LINK                         | unique       | unique
          analyze  | OTHER,LINK                          | unique false | unique false
          analyze  | SMALL,KEY                           | multiple unread_key | multiple unread_key
          """)
  void aRecordAloneAndInABatch(String task, String text, String alone, String inABatch) {
    assertEquals(alone, outcome(post("/v1/" + task, text)));
    assertEquals(inABatch, outcome(post("/v1/" + task + "/batch", text).at("/results/0")));
  }

  @Test
  void aPuzzleMayHaveItsKeyOnTheNextLine() {
    assertEquals("unique true", outcome(post("/v1/analyze", "PUZZLE/KEY")));
    assertEquals("unique false", outcome(post("/v1/analyze", "[Puzzle]/PUZZLE/[Answer]/OTHER")));
    assertEquals("refused", outcome(post("/v1/analyze", "PUZZLE/KEY/KEY")));
    assertEquals("refused", outcome(post("/v1/validate", "PUZZLE/KEY")));
  }

  @Test
  void aRecordMayRepeatTheRequestsPuzzleButNotBringAnother() {
    String request = "{\"puzzle\": \"PUZZLE\", \"grid\": \"KEY,%s\"}";
    assertEquals("solved", outcome(post("/v1/validate", request.formatted("PUZZLE"))));
    assertEquals("refused", outcome(post("/v1/validate", request.formatted("PLAYED"))));
  }

  @Test
  void aLinkInAListIsReadAndOneInMarkdownIsToldSo() {
    assertEquals("unique", outcome(post("/v1/analyze", "- LINK")));
    JsonNode refusal = post("/v1/analyze", "- [Monday](LINK)");
    assertEquals("invalid_link", refusal.get("code").asText());
    assertTrue(refusal.get("detail").asText().contains("Markdown"));
  }
}
