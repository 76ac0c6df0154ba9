package sudoku.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static sudoku.api.Client.problem;
import static sudoku.api.Client.validate;

import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.check.Batch;
import sudoku.check.Input;
import sudoku.check.Question;
import sudoku.check.QuestionReader;
import sudoku.check.Result;
import sudoku.check.Task;
import sudoku.links.Links;
import sudoku.problem.Problem;

/** The most that rules can hold, in the 256 MB heap that the build gives its tests. */
class LargestRulesTest {
  private static final String EMPTY = "'" + ".".repeat(625) + "'";

  private static String list(int count, String element) {
    return "[" + String.join(",", Collections.nCopies(count, element)) + "]";
  }

  private static String request(String clues) {
    return "{'grid':" + EMPTY + ",'rules':{'size':25,'clues':" + clues + "}}";
  }

  @Test
  void rulesTakeAThousandCluesWithTenThousandCells() {
    String clue = "{'type':'odd','cells':" + list(10, "'r1c1'") + "}";
    assertEquals(
        "incomplete", validate(request(list(1_000, clue))).get("status").asText());
    assertEquals(
        "invalid_rules /rules/clues There are 1001 clues; the limit is 1000.",
        problem(validate(request(list(1_001, "{'type':'odd','cells':['r1c1']}")))));
    assertEquals(
        "invalid_rules /rules/clues There are 10001 cells in the clues; the limit is 10000.",
        problem(validate(request("[{'type':'odd','cells':" + list(10_001, "'r1c1'") + "}]"))));
  }

  @ParameterizedTest
  @CsvSource({
    "sandwich, 100",
    "xSum, 100",
    "skyscraper, 12",
    "modular, 25",
    "lockout,",
    "rowIndexer,",
    "renban,",
    "whisper,",
    "regionSum,",
    "between,",
    "arrow,",
    "maximum,"
  })
  void theLargestModelsFit(String type, String value) {
    String clues = IntStream.range(0, 400)
        .mapToObj(i -> IntStream.rangeClosed(1, 25)
            .mapToObj(k -> i % 2 == 0
                ? "'r" + (i % 25 + 1) + "c" + k + "'"
                : "'r" + k + "c" + (i % 25 + 1) + "'")
            .collect(Collectors.joining(
                ",", "{'type':'" + type + "','value':" + value + ",'cells':[", "]}")))
        .collect(Collectors.joining(",", "[", "]"));
    Question question = new QuestionReader(new Links(0))
        .question(
            Task.ANALYZE, Input.body(request(clues).replace("grid", "puzzle").replace('\'', '"')));
    int[] checks = {0};
    question.search(() -> ++checks[0] > 3_000);
    assertEquals(625, ((Result.OfPuzzle) question.result()).givens().emptyCells());
  }

  @Test
  void aBatchThatCannotBeJudgedInTimeIsRefused() {
    Batch items =
        Batch.read(new QuestionReader(new Links(0)), Task.VALIDATE, Input.body(list(3, "1")), 3);
    int[] checks = {0};
    Problem problem =
        assertThrows(Problem.class, () -> BatchAnswer.write(items, () -> ++checks[0] > 2));
    assertEquals(
        "TOO_LARGE The batch runs out of time at item 3 of 3. Send fewer items at a time.",
        problem.code + " " + problem.detail);
  }
}
