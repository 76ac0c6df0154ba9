package sudoku.check;

import sudoku.json.JsonWriter;
import sudoku.links.Links;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/**
 * Answers one request within the {@link RequestLimits}. The API and the public door both come
 * here, which is why they agree. A refusal is thrown as a {@link Problem}.
 */
public final class Answers {
  private Answers() {}

  /** Refuses a body of more bytes than a request may have. */
  public static void checkSize(int bodyBytes) {
    if (bodyBytes <= RequestLimits.BODY_BYTES) return;
    throw new Problem(
        Code.TOO_LARGE,
        "The body is over " + (RequestLimits.BODY_BYTES >> 20) + " MiB. Send it in parts.");
  }

  /** A reader for one request, or for one batch. */
  public static QuestionReader reader() {
    return new QuestionReader(new Links(RequestLimits.LINK_CHARACTERS));
  }

  /** Validates or analyzes, and searches for at most this long. */
  public static Result settle(Task task, String body, long searchMillis, Clock clock) {
    Question question = reader().question(task, Input.body(body));
    if (question.needsSearch()) question.search(Deadline.in(searchMillis, clock));
    return question.result();
  }

  /** Says how a puzzle and its rules are understood. */
  public static Result read(String body) {
    return reader().read(Input.body(body));
  }

  /** The answer as JSON, which is refused if it is too large. */
  public static String json(Result result) {
    JsonWriter whole = new JsonWriter().beginObject();
    ResultWriter.write(whole, result);
    if (whole.endObject().escapedBytes() <= RequestLimits.ANSWER_BYTES) return whole.toString();
    JsonWriter brief = new JsonWriter().beginObject();
    ResultWriter.writeBriefly(brief, result);
    if (brief.endObject().escapedBytes() <= RequestLimits.ANSWER_BYTES) return brief.toString();
    throw new Problem(
        Code.TOO_LARGE,
        "The grid breaks so many rules that the answer passes 1.5 MB. Send fewer clues, or shorter symbols.");
  }

  /** The refusal of a whole request, as JSON. */
  public static String json(Problem problem) {
    JsonWriter out = new JsonWriter().beginObject();
    ResultWriter.problem(out, problem);
    String hint = Hints.of(problem.remedy());
    if (!hint.isEmpty()) out.member("hint", hint);
    return out.endObject().toString();
  }
}
