package sudoku.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.links.Packer;

/**
 * Puts a puzzle, a rule or a second grid beside a solved grid. Each is one that the grid fails, so a
 * plain "solved" shows that it was dropped.
 */
class NothingDroppedTest {
  /** Each row is the one above it, shifted. That breaks every rule that is named below. */
  private static final String PATTERN =
      "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

  /** Ways to give a member beside a grid. */
  private static final List<String> FORMATS = List.of(
      "grid=GRID&NAME=ENCODED",
      "NAME=ENCODED&grid=GRID",
      "https://example.com/play?grid=GRID&NAME=ENCODED",
      "grid: \"GRID\"\nNAME: VALUE",
      "NAME: VALUE\n\nPICTURE",
      "- grid: GRID\n  NAME: VALUE",
      "grid = \"GRID\"\nNAME = VALUE",
      "<request><grid>GRID</grid><NAME>VALUE</NAME></request>",
      "<request>\n<NAME>VALUE</NAME>\n<grid>GRID</grid>\n</request>",
      "<game data=\"GRID\" NAME='VALUE'/>",
      "--b\nContent-Disposition: form-data; name=\"grid\"\n\nGRID\n--b\nContent-Disposition: form-data; name=\"NAME\"\n\nVALUE\n--b--",
      "grid,NAME\nGRID,QUOTED",
      "grid,request.NAME\nGRID,QUOTED",
      "NAME;id;grid\nQUOTED;7;GRID",
      "grid\tNAME\nGRID\tQUOTED",
      "| grid | NAME |\n|---|---|\n| GRID | VALUE |",
      "grid,GRID\nNAME,QUOTED",
      "[Puzzle]\nGRID\n[Colours]\nNAME=VALUE");

  /** Ways to put a grid or a link beside a grid, with no name. */
  private static final List<String> LAYOUTS = List.of(
      "GRID,OTHER",
      "OTHER,GRID",
      "7;OTHER;easy;GRID",
      "GRID OTHER",
      "OTHER\tGRID",
      "\"GRID\",\"a note\nin two lines\",\"OTHER\"",
      "GRID\nOTHER",
      "OTHER\nGRID",
      "OTHER\n\nPICTURE",
      "- [Monday](OTHER)\nGRID",
      "[Puzzle]\nGRID\n[Hard]\nOTHER",
      "[Easy]\nOTHER\n[Answer]\nGRID",
      "solution,grid\nGRID,OTHER",
      "puzzle,grid\n#N/A,GRID",
      "solution,,grid,\nGRID,,OTHER,",
      "| solution | grid |\n|---|---|\n| GRID | OTHER |",
      "puzzle,grid,solution\nOTHER,,GRID");

  static IntStream seeds() {
    return IntStream.range(0, 8);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aMemberBesideASolvedGridIsNeverDropped(int seed) {
    Random random = new Random(seed);
    String grid = relabelled(random);
    String puzzle = puzzleThatFails(grid, random);
    List<List<String>> members = List.of(
        List.of("puzzle", puzzle),
        List.of("puzzle", Packer.ofGivens(puzzle)),
        List.of("puzzle", "[" + String.join(",", puzzle.replace('.', '0').split("", 81)) + "]"),
        List.of("puzzle", "https://sudokupad.app/abcdefgh"),
        List.of("solution", changedKey(grid)),
        List.of("rules", "{\"diagonals\":true}"),
        List.of(oneOf(random, "diagonals", "Diagonal"), oneOf(random, "true", "rising", "TRUE")),
        List.of(
            oneOf(random, "antiKnight", "anti_knight", "Anti-Knight"), oneOf(random, "1", "on")),
        List.of("cages", "[{\"sum\":3,\"cells\":[\"r1c1\",\"r9c9\"]}]"),
        List.of(
            "regions",
            IntStream.range(0, 81)
                .mapToObj(i -> "" + (char) ('a' + i / 9))
                .collect(Collectors.joining())),
        List.of("symbols", "ABCDEFGHI"));
    for (List<String> member : members) {
      for (String format : FORMATS) {
        String value = member.get(1);
        assertNotPlainlySolved(withGrid(format, grid)
            .replace("NAME", member.get(0))
            .replace("QUOTED", '"' + value.replace("\"", "\"\"") + '"')
            .replace("ENCODED", URLEncoder.encode(value, UTF_8))
            .replace("VALUE", value));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aGridOrALinkBesideASolvedGridIsNeverDropped(int seed) {
    Random random = new Random(seed);
    String grid = relabelled(random);
    String puzzle = puzzleThatFails(grid, random);
    String broken = grid.substring(0, 80) + grid.charAt(79);
    String inLetters =
        grid.chars().mapToObj(c -> "" + (char) (c - '1' + 'A')).collect(Collectors.joining());
    for (String other :
        List.of(puzzle, Packer.ofGivens(puzzle), broken, puzzle.substring(1), inLetters)) {
      for (String layout : LAYOUTS) {
        if (!layout.contains("](") || other.contains("/"))
          assertNotPlainlySolved(withGrid(layout, grid).replace("OTHER", other));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void whatCouldChangeNoVerdictIsStillPassedOver(int seed) {
    String grid = relabelled(new Random(seed));
    for (String harmless : List.of(
        "Diagonals\nGRID",
        "Rules: the usual ones\nClues: 30\nGrade: hard\nPICTURE",
        "Rules:\nFill every row and box\nGRID",
        "size: 9\ngrid: GRID",
        "grid=GRID&size=9&_=17",
        "id,grid,clues,size\n7,GRID,81,9",
        "id,kind,grid\n7,diagonal,GRID",
        "# diagonals: true\nGRID",
        "[Week 12]\nGRID",
        "id,note,grid\n7,\"Sent on Monday,\n\nby post\",GRID",
        "https://example.com/rules.html?grid=GRID",
        "https://sudokupad.app/abcdefgh\nGRID")) {
      String text = withGrid(harmless, grid);
      assertTrue(isPlainlySolved(post("/v1/validate", text)), text);
      JsonNode results = post("/v1/validate/batch", text).get("results");
      assertEquals(1, results.size(), text);
      assertTrue(isPlainlySolved(results.get(0)), text);
    }
  }

  private static void assertNotPlainlySolved(String text) {
    assertFalse(isPlainlySolved(post("/v1/validate", text)), text);
    JsonNode results = post("/v1/validate/batch", text).path("results");
    assertFalse(results.size() == 1 && isPlainlySolved(results.get(0)), text);
  }

  private static boolean isPlainlySolved(JsonNode answer) {
    return answer.path("status").asText().equals("solved")
        && answer.path("matchesSolution").asBoolean(true)
        && !answer.has("warnings");
  }

  private static JsonNode post(String path, String text) {
    return Client.send(new Request("POST", path, text, false, 10_000));
  }

  private static String withGrid(String format, String grid) {
    return format.replace("GRID", grid).replace("PICTURE", grid.replaceAll(".{9}", "$0\n"));
  }

  private static String oneOf(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String relabelled(Random random) {
    List<String> digits = new ArrayList<>(List.of("123456789".split("", 9)));
    Collections.shuffle(digits, random);
    return PATTERN.chars().mapToObj(c -> digits.get(c - '1')).collect(Collectors.joining());
  }

  /** Another solution, with the digits 1 and 2 swapped. */
  private static String changedKey(String grid) {
    return grid.replace('1', 'x').replace('2', '1').replace('x', '2');
  }

  private static String puzzleThatFails(String grid, Random random) {
    return changedKey(grid)
        .chars()
        .mapToObj(c -> c == '1' || random.nextInt(3) == 0 ? "" + (char) c : ".")
        .collect(Collectors.joining());
  }
}
