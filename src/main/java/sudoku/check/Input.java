package sudoku.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import sudoku.json.Bytes;
import sudoku.json.Json;
import sudoku.json.JsonFile;
import sudoku.json.JsonReader;
import sudoku.json.JsonSpan;
import sudoku.links.Links;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;
import sudoku.text.GridText;

/**
 * Decides what a body or a file holds: text or JSON and, in JSON, a grid, a request or a batch. Its
 * name and its declared type play no part. In the API the route says whether a batch is meant.
 */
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

  /**
   * Tells JSON from text as {@link #body} does, except that a file may hold several JSON values.
   *
   * @param start the file, or its start if it is large
   */
  public static boolean isJsonFile(String start, boolean isWhole, Notation notation) {
    String text = withoutByteOrderMark(isWhole ? start : upToItsLastSeparator(start));
    boolean isStringThenObject = text.startsWith("\"") && text.contains("\n{");
    if (!opensLikeJson(text) && !isStringThenObject) return false;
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
      if (isWhole) return !isTextAfterAll(text);
      // Where the rest is unknown, a member's name tells broken JSON from a printed array.
      boolean hasMember =
          Pattern.compile("\\{\\s*+\"[^\"]++\"\\s*+:").matcher(text).find();
      return json.endedTooSoon() || hasMember;
    }
  }

  /** Whether a value is one grid, sound or not, such as [[1, 2], [2, 1]], and no list of items. */
  public static boolean isOneGrid(Json value, Notation notation) {
    return value.isArray() && value.children.stream().noneMatch(part -> isItem(part, notation));
  }

  /** Whether a value is a grid with no fault in its shape or its cells. */
  public static boolean isSoundGrid(Json value, Notation notation) {
    try {
      new GridReader(notation).read(value);
      return true;
    } catch (Problem e) {
      return false;
    }
  }

  /** Whether a value is an object with a "puzzle" or a "grid" of its own. */
  public static boolean isRequest(JsonSpan value) {
    return value.anyChild(member -> isSubject(member.outline().name) && !holdsItems(member));
  }

  /** Whether a value is an object that has items among its members, or deeper. */
  public static boolean isBatch(JsonSpan value) {
    return value.outline().isObject() && value.anyChild(Input::holdsItems);
  }

  /** Whether a value is a request, or has one at any depth, or is the "items" of an API batch. */
  public static boolean holdsItems(JsonSpan value) {
    Json outline = value.outline();
    if (outline.name.equalsIgnoreCase("items") && outline.pointer().equalsIgnoreCase("/items")) {
      if (outline.isArray() || outline.isString()) return true;
    }
    // In {"solution": {"grid": …}} the grid is a key, and must not be read as a puzzle.
    return !outline.name.equalsIgnoreCase("solution")
        && !outline.name.equalsIgnoreCase("rules")
        && value.hasMemberAtAnyDepth(Input::isSubject);
  }

  private static boolean isSubject(String name) {
    return name.equalsIgnoreCase("puzzle") || name.equalsIgnoreCase("grid");
  }

  private static String withoutByteOrderMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Half of a word such as null would look like broken JSON. */
  private static String upToItsLastSeparator(String start) {
    int last = Math.max(start.lastIndexOf(','), start.lastIndexOf('\n'));
    return last < start.length() / 2 ? start : start.substring(0, last + 1);
  }

  private static boolean opensLikeJson(String text) {
    String opening = text.stripLeading();
    // A generated client sends text as a JSON string, which only its escapes tell from quoted text.
    return opening.startsWith("{")
        || opening.startsWith("[")
        || (opening.startsWith("\"") && text.indexOf('\\') >= 0);
  }

  /** Whether what opens like JSON, but breaks, is a text: quoted CSV, say, or a printed array. */
  private static boolean isTextAfterAll(String text) {
    return text.stripLeading().startsWith("\"") || GridText.isBracketed(text);
  }

  /** Whether a value is a flat array with fewer cells than a grid, such as [1, 2, 3, 4]. */
  private static boolean isRow(JsonSpan value, Notation notation) {
    int area = notation.size() * notation.size();
    return value.outline().isArray()
        && !value.anyChild(cell -> cell.outline().isArray()
            || cell.outline().isObject()
            || cell.outline().numberInArray() >= area
            || (cell.outline().isString() && cells(cell.tree(), notation) > 1));
  }

  private static boolean isItem(Json value, Notation notation) {
    return value.isObject()
        || Links.IS_LINK.test(value.text)
        || cells(value, notation) >= notation.size() * notation.size();
  }

  /** The most cells that a value could stand for. A symbol such as "green" is one cell. */
  private static int cells(Json value, Notation notation) {
    if (value.isArray())
      return value.children.stream().mapToInt(part -> cells(part, notation)).sum();
    if (!value.isString() || notation.cell(value.text) != Notation.UNREADABLE) return 1;
    try {
      return GridText.row(value.text, 0, notation).length;
    } catch (ReadException e) {
      return value.text.length();
    }
  }
}
