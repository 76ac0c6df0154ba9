package sudoku.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Function;
import sudoku.check.Answers;
import sudoku.check.Clock;
import sudoku.check.RequestLimits;
import sudoku.check.Result;
import sudoku.check.Task;
import sudoku.problem.Problem;

/**
 * Answers as the API does, within the same limits. Each method takes what its route takes: a JSON
 * request, a grid as text, or a link. Bad input gives a problem, and never an exception. Threads may
 * share a judge.
 *
 * <pre>{@code
 * Answer answer = new SudokuJudge().analyze(link);
 * System.out.println(answer.json()); // {"solutions":"unique",…}
 * }</pre>
 */
public final class SudokuJudge {
  private final long searchMillis;

  /** A judge that searches for as long as the API does, which is one second for each request. */
  public SudokuJudge() {
    this(RequestLimits.SEARCH_MILLIS);
  }

  /**
   * A judge with another limit on its searches.
   *
   * @param searchMillis how long one request may search before the answer is "unknown"
   * @throws IllegalArgumentException if that is not positive
   */
  public SudokuJudge(long searchMillis) {
    if (searchMillis <= 0) {
      throw new IllegalArgumentException(
          "The time for a search is " + searchMillis + " ms; it must be positive.");
    }
    this.searchMillis = searchMillis;
  }

  /**
   * {@return whether a grid is a correct solution, and if not, why not}
   *
   * @param body what {@code POST /v1/validate} takes
   */
  public Answer validate(String body) {
    return answer(body, text -> Answers.settle(Task.VALIDATE, text, searchMillis, new Clock()));
  }

  /**
   * {@return whether a puzzle has exactly one solution}
   *
   * @param body what {@code POST /v1/analyze} takes
   */
  public Answer analyze(String body) {
    return answer(body, text -> Answers.settle(Task.ANALYZE, text, searchMillis, new Clock()));
  }

  /**
   * {@return how a puzzle and its rules are understood}
   *
   * @param body what {@code POST /v1/read} takes
   */
  public Answer read(String body) {
    return answer(body, Answers::read);
  }

  private static Answer answer(String body, Function<String, Result> route) {
    try {
      Answers.checkSize(body.getBytes(UTF_8).length);
      return new Answer(200, Answers.json(route.apply(body)));
    } catch (Problem problem) {
      return new Answer(problem.code.status, Answers.json(problem));
    }
  }
}
