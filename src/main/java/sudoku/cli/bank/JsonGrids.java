package sudoku.cli.bank;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.check.Input;
import sudoku.core.Rules;
import sudoku.json.Json;
import sudoku.json.JsonSpan;
import sudoku.links.Links;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.problem.Problem;
import sudoku.text.GridText;
import sudoku.text.common.DamagedGrids;

/**
 * Tells a grid from a date, a title or a list of tags, where no member's name says which it is. A
 * damaged grid counts, and so does one of another size, so that neither is ignored in silence.
 */
final class JsonGrids {
  /** In bytes: a 4×4 grid as one string. */
  static final int SHORTEST = 16;

  /** In bytes: far more than a 25×25 grid with each cell on a line of its own. */
  private static final int LONGEST = 128 << 10;

  /** How many characters of a longer string are looked at. */
  private static final int SAMPLE = 4096;

  /** A link that is shorter holds only an id. */
  private static final int SHORTEST_LINK_WITH_DATA = 100;

  /** In a small grid's notation, most of a date's characters are cells. */
  private static final Pattern DATE = Pattern.compile("(19|20)\\d\\d-\\d\\d-\\d\\d.{0,30}");

  private JsonGrids() {}

  /** Whether a value was meant as a grid, as a link to one, or as a text of several. */
  static boolean isGrid(JsonSpan value, Notation notation) {
    Json outline = value.outline();
    if (value.length() < SHORTEST || outline.isObject()) return false;
    if (outline.isString()) return isGridText(string(value), notation);
    if (outline.isArray()) {
      Json array = smallTree(value);
      return array != null && hasShapeOfGrid(array, notation) && hasNoItem(array, notation);
    }
    // A number that is a grid without its quotes.
    return outline.text.length() >= notation.area()
        && DamagedGrids.isMostlyCells(outline.text, notation);
  }

  /** Whether a value is a date, perhaps with a time, and so no grid in any notation. */
  static boolean isDate(JsonSpan value) {
    return value.outline().isString()
        && value.length() < 3 * SHORTEST
        && DATE.matcher(value.tree().text).lookingAt();
  }

  /** Whether a value is a grid with no fault and no empty cell, as a key is. */
  static boolean isFullGrid(JsonSpan value, Notation notation) {
    Json tree = smallTree(value);
    try {
      return tree != null && Input.grid(tree, notation).emptyCells() == 0;
    } catch (Problem noGrid) {
      return false;
    }
  }

  /** Whether an array can only be one grid, however wrong, since none of its elements is an item. */
  static boolean canOnlyBeOneGrid(JsonSpan array, Notation notation) {
    Json tree = smallTree(array);
    return tree != null && !tree.children.isEmpty() && hasNoItem(tree, notation);
  }

  /** The most cells that a value could stand for. A symbol such as "green" is one cell. */
  static int cells(Json value, Notation notation) {
    if (value.isArray())
      return value.children.stream().mapToInt(part -> cells(part, notation)).sum();
    if (!value.isString() || notation.cell(value.text) != Notation.UNREADABLE) return 1;
    try {
      return GridText.row(value.text, 0, notation).length;
    } catch (ReadException e) {
      return value.text.length();
    }
  }

  /** Null if the value is too long or too deep to be a grid. */
  static @Nullable Json smallTree(JsonSpan value) {
    if (value.outline().isNumber()) return value.outline();
    try {
      return value.length() > LONGEST ? null : value.tree();
    } catch (Problem tooDeep) {
      return null;
    }
  }

  private static boolean isGridText(Json string, Notation notation) {
    String text = string.text;
    // A short link by itself may say where a puzzle came from. In a list, it stands for the puzzle.
    if (Links.IS_LINK.test(text))
      return string.numberInArray() > 0 || text.length() >= SHORTEST_LINK_WITH_DATA;
    if (DATE.matcher(text).matches()) return false;
    if (!notation.hasSymbols() && isProseOrFiller(text, notation)) return false;
    if (isDamagedGrid(text, notation)) return true;
    if (text.length() < notation.area()) return false;
    try {
      Input.grid(string, notation);
      return true;
    } catch (Problem fault) {
      return fault.remedy() == ReadException.Remedy.READ_AS_BATCH;
    }
  }

  /** Whether a text is mostly words, or has no digit and is no empty grid, as "-----" is not. */
  private static boolean isProseOrFiller(String text, Notation notation) {
    int digits = 0;
    int cells = 0;
    int letters = 0;
    for (int i = 0; i < text.length(); i++) {
      long cell = notation.cell(text.charAt(i));
      if (cell > 0) digits++;
      if (cell >= 0) cells++;
      else if (Character.isLetter(text.charAt(i))) letters++;
    }
    if (digits == 0) return cells != notation.area();
    return cells < notation.area() && 2 * letters > text.length();
  }

  private static boolean isDamagedGrid(String text, Notation notation) {
    return text.length() > notation.size() && DamagedGrids.isDamagedGrid(text, notation);
  }

  /** Whether an array is about N rows of N cells, or N² cells, or is a square of another size. */
  private static boolean hasShapeOfGrid(Json array, Notation notation) {
    List<Json> parts = array.children;
    int size = notation.size();
    if (Math.abs(parts.size() - notation.area()) < size && areMostlyCells(parts, size, notation))
      return true;
    boolean isSquare =
        parts.size() >= Rules.MIN_SIZE && parts.get(0).children.size() == parts.size();
    int side = isSquare ? parts.size() : size;
    long rows = parts.stream().filter(part -> isRow(part, side, notation)).count();
    return 2 * rows > Math.max(side, parts.size());
  }

  private static boolean isRow(Json row, int side, Notation notation) {
    if (row.isArray()) {
      return Math.abs(row.children.size() - side) <= 1
          && areMostlyCells(row.children, side, notation);
    }
    try {
      return row.isString()
          && Arrays.stream(GridText.row(row.text, 0, notation)).allMatch(cell -> cell <= side);
    } catch (ReadException noRow) {
      return false;
    }
  }

  /** Whether four fifths of some values are empty cells, or digits up to the highest. */
  private static boolean areMostlyCells(List<Json> values, int highest, Notation notation) {
    int cells = 0;
    for (Json value : values) {
      long cell = value.isNull() ? 0 : notation.cell(value.text);
      if (cell >= 0 && cell <= highest) cells++;
    }
    return 5 * cells >= 4 * values.size();
  }

  private static boolean hasNoItem(Json array, Notation notation) {
    for (Json part : array.children) {
      if (part.isObject() || Links.IS_LINK.test(part.text)) return false;
      if (cells(part, notation) >= notation.area() || isDamagedGrid(part.text, notation))
        return false;
    }
    return true;
  }

  /** A string, or its start if it is long. */
  private static Json string(JsonSpan string) {
    if (string.length() <= LONGEST) return string.tree();
    try (Reader content = string.content()) {
      char[] start = new char[SAMPLE];
      return Json.ofText(new String(start, 0, Math.max(0, content.read(start))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
