package sudoku.check;

import sudoku.core.Grid;
import sudoku.json.Json;
import sudoku.json.JsonReader;
import sudoku.notation.Notation;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;
import sudoku.text.GridText;

/** Decides whether a body is text or JSON. Its declared type plays no part. */
public final class Input {
  private Input() {}

  /** Reads a body that is one JSON value, or else is text and means what a JSON string would. */
  public static Json body(String content) {
    String text = withoutByteOrderMark(content);
    // Tabs alone can be an empty grid, pasted from a spreadsheet.
    if (text.isBlank() && text.indexOf('\t') < 0) {
      throw new Problem(Code.EMPTY_BODY, "The body is empty. Send a grid, as JSON or as text.");
    }
    if (!opensLikeJson(text)) return Json.ofText(text);
    try {
      return JsonReader.parse(text);
    } catch (Problem problem) {
      if (problem.code == Code.MALFORMED_JSON && isTextAfterAll(text)) return Json.ofText(text);
      throw problem;
    }
  }

  /** Reads a grid in any spelling, or throws the {@link Problem} with its shape or its cells. */
  public static Grid grid(Json value, Notation notation) {
    return new GridReader(notation).grid(value);
  }

  public static String withoutByteOrderMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  public static boolean opensLikeJson(String text) {
    String opening = text.stripLeading();
    // A generated client sends text as a JSON string, which only its escapes tell from quoted text.
    return opening.startsWith("{")
        || opening.startsWith("[")
        || (opening.startsWith("\"") && text.indexOf('\\') >= 0);
  }

  /** Whether what opens like JSON, but breaks, is a text: quoted CSV, say, or a printed array. */
  public static boolean isTextAfterAll(String text) {
    return text.stripLeading().startsWith("\"") || GridText.isBracketed(text);
  }
}
