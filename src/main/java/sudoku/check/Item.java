package sudoku.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.core.Budget;
import sudoku.json.Json;
import sudoku.json.Members;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;
import sudoku.text.entry.Entry;

/** A question among many, which keeps its problem to itself. Its result is then a failure. */
public final class Item implements Question {
  /** The line of an item that is not from a text. */
  public static final int NO_LINE = 0;

  private static final int ID_LENGTH = 100;

  private final int line;
  private @Nullable Json id;
  private @Nullable Question question;
  private @Nullable Problem problem;

  /** Reads an entry of a text. */
  public Item(QuestionReader reader, Task task, Entry entry) {
    line = entry.line();
    try {
      question = reader.question(task, entry);
    } catch (Problem e) {
      problem = e;
    }
  }

  /** Reads an element of a JSON batch. */
  public Item(QuestionReader reader, Task task, Json request) {
    line = NO_LINE;
    try {
      question = reader.question(task, withoutId(request));
    } catch (Problem e) {
      problem = e;
    }
  }

  /** The id is taken first, so that a refusal repeats it too. */
  private Json withoutId(Json request) {
    if (!request.isObject()) return request;
    List<Json> ids = new ArrayList<>();
    List<Json> others = new ArrayList<>();
    for (Json member : request.children)
      (member.name.equalsIgnoreCase("id") ? ids : others).add(member);
    if (ids.isEmpty()) return request;
    Json value = new Members(request.with(ids), Code.INVALID_REQUEST, "id").optional("id");
    boolean fits = value == null
        || (value.isString()
            ? value.text.codePointCount(0, value.text.length()) <= ID_LENGTH
            : value.isInteger() || value.intValue().isPresent());
    if (value != null && !fits) {
      throw value.mustBe(
          Code.INVALID_REQUEST,
          "a whole number, or a string of at most " + ID_LENGTH + " characters");
    }
    id = value;
    return request.with(others);
  }

  /** Where it starts in its text, from 1; or {@link #NO_LINE}. */
  public int line() {
    return line;
  }

  /** The caller's name for it, if there is one. */
  public @Nullable Json id() {
    return id;
  }

  @Override
  public boolean needsSearch() {
    return question != null && question.needsSearch();
  }

  @Override
  public void search(Budget budget) {
    try {
      if (question != null) question.search(budget);
    } catch (Problem e) {
      question = null;
      problem = e;
    }
  }

  @Override
  public Result result() {
    return question != null
        ? question.result()
        : new Result.Failure(Objects.requireNonNull(problem));
  }
}
