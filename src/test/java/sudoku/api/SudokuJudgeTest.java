package sudoku.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import sudoku.judge.Answer;
import sudoku.judge.SudokuJudge;

/** The public door, held against the API. */
class SudokuJudgeTest {
  private static final String SMALL = "{\"rules\": {\"size\": 4}, ";

  private final SudokuJudge judge = new SudokuJudge();

  @Test
  void givesTheApisAnswersAndProblems() {
    Map<String, Function<String, Answer>> routes = Map.of(
        "/v1/validate", judge::validate, "/v1/analyze", judge::analyze, "/v1/read", judge::read);
    List<String> bodies = List.of(
        SMALL + "\"grid\": \"1234 3412 2143 4321\"}",
        SMALL + "\"puzzle\": \"..34 3412 ..43 4321\"}",
        "1".repeat(81),
        "1".repeat(36),
        "https://sudokupad.app/abc",
        "{\"grid\": [",
        "",
        "é".repeat(1_100_000));
    routes.forEach((path, route) -> {
      for (String body : bodies) {
        Response response = Api.handle(new Request("POST", path, body, false, 10_000));
        assertEquals(new Answer(response.status(), response.body()), route.apply(body));
      }
    });
  }

  @Test
  void aBrokenGridIsAnAnswerAndBadInputIsAProblem() {
    assertFalse(judge.validate("1".repeat(81)).isProblem());
    assertTrue(judge.validate("1".repeat(80)).isProblem());
  }

  @Test
  void theTimeForASearchIsAnyPositiveNumber() {
    String json = new SudokuJudge(Long.MAX_VALUE).analyze(".".repeat(81)).json();
    assertTrue(json.startsWith("{\"solutions\":\"multiple\""), json);
    assertThrows(IllegalArgumentException.class, () -> new SudokuJudge(0));
  }
}
