package sudoku.cli.bank;

import sudoku.json.Json;
import sudoku.json.JsonSpan;
import sudoku.links.Links;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.text.GridText;

/** Tells a grid, a request and a batch apart. The API has no need to, since its route says. */
final class JsonShapes {
  private JsonShapes() {}

  /** Whether a value is one grid, sound or not, such as [[1, 2], [2, 1]], and no list of items. */
  static boolean isOneGrid(Json value, Notation notation) {
    return value.isArray() && value.children.stream().noneMatch(part -> isItem(part, notation));
  }

  /** Whether a value is an object with a "puzzle" or a "grid" of its own. */
  static boolean isRequest(JsonSpan value) {
    return value.anyChild(member -> isSubject(member.outline().name) && !holdsItems(member));
  }

  /** Whether a value is an object that has items among its members, or deeper. */
  static boolean isBatch(JsonSpan value) {
    return value.outline().isObject() && value.anyChild(JsonShapes::holdsItems);
  }

  /** Whether a value is a request, or has one at any depth, or is the "items" of an API batch. */
  static boolean holdsItems(JsonSpan value) {
    Json outline = value.outline();
    if (outline.name.equalsIgnoreCase("items") && outline.pointer().equalsIgnoreCase("/items")) {
      if (outline.isArray() || outline.isString()) return true;
    }
    // In {"solution": {"grid": …}} the grid is a key, and must not be read as a puzzle.
    return !outline.name.equalsIgnoreCase("solution")
        && !outline.name.equalsIgnoreCase("rules")
        && value.hasMemberAtAnyDepth(JsonShapes::isSubject);
  }

  private static boolean isSubject(String name) {
    return name.equalsIgnoreCase("puzzle") || name.equalsIgnoreCase("grid");
  }

  private static boolean isItem(Json value, Notation notation) {
    return value.isObject()
        || Links.IS_LINK.test(value.text)
        || cells(value, notation) >= notation.size() * notation.size();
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
}
