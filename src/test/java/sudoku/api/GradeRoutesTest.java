package sudoku.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.PUZZLE;
import static sudoku.Grids.SOLUTION;
import static sudoku.api.Client.json;
import static sudoku.api.Client.post;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.check.Answers;
import sudoku.check.Input;
import sudoku.check.Question;
import sudoku.check.Result;
import sudoku.check.Task;
import sudoku.judge.SudokuJudge;

class GradeRoutesTest {
  private static final String XY_WING =
      "..4..68.....27.1..3..1......453.........12.3.63.5...845....1..8....4.....6...5.2.";
  private static final String DIABOLICAL =
      ".568.3..1.......7...7.648....8.17.5...5.3..4.4....56.....94.1..........3.......6.";

  @Test
  void aGradeAddsTheDifficultyAndNoDigit() {
    assertEquals(
        json("{'solutions': 'unique', 'givens': 26, 'violations': [],"
            + " 'difficulty': {'level': 'hard', 'rating': 4.2, 'technique': 'xyWing'}}"),
        graded(XY_WING, ""));
    assertEquals(json("{'level': 'diabolical'}"), graded(DIABOLICAL, "").get("difficulty"));
  }

  @Test
  void aPuzzleThatIsNotUniqueHasNeitherGradeNorWarning() {
    for (String puzzle : List.of(".".repeat(81), "55" + PUZZLE.substring(2))) {
      assertEquals(post("/v1/analyze", puzzle), graded(puzzle, ""));
    }
  }

  @Test
  void aUniquePuzzleWithOtherRulesIsWarnedOf() {
    JsonNode answer = graded(PUZZLE, ", 'rules': {'extraRegions': [['r1c3', 'r1c4']]}");
    assertEquals("unique", answer.get("solutions").asText());
    assertFalse(answer.has("difficulty"));
    assertEquals("ungraded", answer.at("/warnings/0/code").asText());
  }

  @Test
  void besideItemsItGradesEveryPuzzleAndNoKey() {
    String text = String.join("\\n", PUZZLE, SOLUTION, XY_WING);
    JsonNode results =
        post("/v1/analyze/batch", "{'grade': true, 'items': '" + text + "'}").get("results");
    assertEquals(List.of("medium", "hard"), results.findValuesAsText("level"));
    assertEquals(List.of(), results.findValues("warnings"));
  }

  @Test
  void anItemMayAskForItself() {
    String items = "['" + PUZZLE + "', {'puzzle': '" + XY_WING + "', 'grade': true}]";
    assertEquals(List.of("hard"), post("/v1/analyze/batch", items).findValuesAsText("level"));
  }

  /** With ever more time, a puzzle is unknown, then ungraded, then graded, and then advised on. */
  @Test
  void theGradeKeepsToTheTimeLimitAndComesBeforeAdvice() {
    String body = "{\"puzzle\": \"" + XY_WING + "\", \"grade\": true, \"advise\": true}";
    boolean wasUngraded = false;
    for (int time = 0; ; time++) {
      Question question = Answers.reader().question(Task.ANALYZE, Input.body(body));
      int[] left = {time};
      question.search(() -> left[0]-- <= 0);
      Result.OfPuzzle result = (Result.OfPuzzle) question.result();
      if (result.difficulty() != null) break;
      assertFalse(result.advice().complete());
      assertTrue(question.needsSearch());
      wasUngraded = Answers.json(result).contains("not graded, since time ran out");
    }
    assertTrue(wasUngraded);
  }

  @Test
  void aRequestThatAsksForNoGradeLoadsNoneOfTheGrader() throws Exception {
    String request = "{\"puzzle\": \"" + PUZZLE + "\", \"advise\": true, \"grade\": %s}";
    assertFalse(loadsTheGrader(request.formatted(false)));
    assertTrue(loadsTheGrader(request.formatted(true)));
  }

  private static boolean loadsTheGrader(String request) throws Exception {
    List<URL> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1))
      path.add(Path.of(entry).toUri().toURL());
    try (URLClassLoader loader = new URLClassLoader(path.toArray(URL[]::new), null)) {
      Class<?> judge = loader.loadClass(SudokuJudge.class.getName());
      judge
          .getMethod("analyze", String.class)
          .invoke(judge.getConstructor().newInstance(), request);
      return loader.getDefinedPackage("sudoku.grade") != null;
    }
  }

  private static JsonNode graded(String puzzle, String more) {
    return post("/v1/analyze", "{'puzzle': '" + puzzle + "', 'grade': true" + more + "}");
  }
}
