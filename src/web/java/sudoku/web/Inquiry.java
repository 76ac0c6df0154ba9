package sudoku.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import sudoku.check.Answers;
import sudoku.check.Clock;
import sudoku.check.Deadline;
import sudoku.check.Input;
import sudoku.check.Question;
import sudoku.check.RequestLimits;
import sudoku.check.Task;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/**
 * One call to the compiled judge. It gives what {@link sudoku.judge.SudokuJudge} gives, but searches
 * in turns, between which the worker can take other calls or drop this one.
 */
public final class Inquiry {
  private static final long NANOS_IN_MILLI = 1_000_000;

  private final Clock clock = new Clock();
  private final String route;
  private final String body;
  private final int bodyBytes;

  private long nanosLeft = RequestLimits.SEARCH_MILLIS * NANOS_IN_MILLI;
  private @Nullable Question question;

  private Inquiry(String route, String body, int bodyBytes) {
    this.route = route;
    this.body = body;
    this.bodyBytes = bodyBytes;
  }

  /**
   * Does no work yet.
   *
   * @param route "validate", "analyze" or "read"
   * @param bodyBytes the body's length in UTF-8
   */
  @JSExport
  public static Inquiry inquire(String route, String body, int bodyBytes) {
    return new Inquiry(route, body, bodyBytes);
  }

  /** What to answer if a turn throws, which only a bug can make it do. */
  @JSExport
  public static String failure() {
    return refusal(new Problem(
        Code.INTERNAL_ERROR, "The judge failed. This is its fault, not the request's."));
  }

  /** Works for about this long. Gives {@code {"status": …, "answer": …}}, or null if it is not done. */
  @JSExport
  public @Nullable String takeTurn(int millis) {
    try {
      Answers.checkSize(bodyBytes);
      if (route.equals("read")) return reply(200, Answers.json(Answers.read(body)));
      if (question == null) {
        Task task = route.equals("validate") ? Task.VALIDATE : Task.ANALYZE;
        question = Answers.reader().question(task, Input.body(body));
      }
      if (question.needsSearch()) search(question, millis);
      if (question.needsSearch() && nanosLeft > 0) return null;
      return reply(200, Answers.json(question.result()));
    } catch (Problem problem) {
      return refusal(problem);
    }
  }

  private void search(Question open, int millis) {
    long start = clock.nanos();
    open.search(Deadline.in(Math.min(millis, nanosLeft / NANOS_IN_MILLI + 1), clock));
    nanosLeft -= clock.nanos() - start;
  }

  private static String refusal(Problem problem) {
    return reply(problem.code.status, Answers.json(problem));
  }

  private static String reply(int status, String json) {
    return "{\"status\":" + status + ",\"answer\":" + json + "}";
  }
}
