package sudoku.cli.bank;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import sudoku.check.Input;
import sudoku.json.Bytes;
import sudoku.json.JsonFile;
import sudoku.json.JsonSpan;
import sudoku.notation.Notation;
import sudoku.problem.Problem;

/** Decides whether a file is JSON or text. Its name plays no part. */
final class FileFormat {
  private FileFormat() {}

  /**
   * Tells JSON from text as {@link Input#body} does, except that a file may hold several JSON values.
   *
   * @param start the file, or its start if it is large
   */
  static boolean isJson(String start, boolean isWhole, Notation notation) {
    String text = Input.withoutByteOrderMark(isWhole ? start : upToItsLastSeparator(start));
    boolean isStringThenObject = text.startsWith("\"") && text.contains("\n{");
    if (!Input.opensLikeJson(text) && !isStringThenObject) return false;
    JsonFile json = new JsonFile(Bytes.of(text.getBytes(UTF_8)));
    try {
      JsonSpan first = json.next();
      if (first == null || first.outline().isObject()) return true;
      JsonSpan second = json.next();
      if (second == null || second.outline().isObject()) return true;
      // Nine arrays of nine digits are the rows of one grid, which is the text reader's to find.
      if (isRow(first, notation)) return false;
      while (json.next() != null) {
        // The rest has to be sound too.
      }
      return true;
    } catch (Problem broken) {
      if (isWhole) return !Input.isTextAfterAll(text);
      // Where the rest is unknown, a member's name tells broken JSON from a printed array.
      boolean hasMember =
          Pattern.compile("\\{\\s*+\"[^\"]++\"\\s*+:").matcher(text).find();
      return json.endedTooSoon() || hasMember;
    }
  }

  /** Half of a word such as null would look like broken JSON. */
  private static String upToItsLastSeparator(String start) {
    int last = Math.max(start.lastIndexOf(','), start.lastIndexOf('\n'));
    return last < start.length() / 2 ? start : start.substring(0, last + 1);
  }

  /** Whether a value is a flat array with fewer cells than a grid, such as [1, 2, 3, 4]. */
  private static boolean isRow(JsonSpan value, Notation notation) {
    int area = notation.size() * notation.size();
    return value.outline().isArray()
        && !value.anyChild(cell -> cell.outline().isArray()
            || cell.outline().isObject()
            || cell.outline().numberInArray() >= area
            || (cell.outline().isString() && JsonGrids.cells(cell.tree(), notation) > 1));
  }
}
