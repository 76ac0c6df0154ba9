package sudoku.cli.bank;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import sudoku.json.JsonSpan;

/** Looks ahead into a JSON value, by the names of its members. The API has no need to. */
final class JsonShapes {
  /** No item has as many members that count, so any more would only repeat a fault. */
  private static final int MOST_MEMBERS = 30;

  private JsonShapes() {}

  /** Whether a value is an object with a "puzzle" or a "grid" of its own. */
  static boolean isRequest(JsonSpan value) {
    return value.anyChild(member -> isSubject(member.outline().name) && !holdsRequests(member));
  }

  /** Whether a value is a request, or has one at any depth, or is the "items" of an API batch. */
  static boolean holdsRequests(JsonSpan value) {
    if (isItemsOfABatch(value)) return true;
    // In {"solution": {"grid": …}} the grid is a key, and must not be read as a puzzle.
    return !isNamed(value, "solution")
        && !isNamed(value, "rules")
        && value.hasMemberAtAnyDepth(JsonShapes::isSubject);
  }

  static boolean isItemsOfABatch(JsonSpan value) {
    return isNamed(value, "items")
        && value.outline().pointer().equalsIgnoreCase("/items")
        && (value.outline().isArray() || value.outline().isString());
  }

  /** Whether a member is one that an object shares with the items in it. */
  static boolean isShared(JsonSpan member) {
    return isNamed(member, "rules") || isNamed(member, "symbols");
  }

  static boolean isNamed(JsonSpan member, String name) {
    return member.outline().name.equalsIgnoreCase(name);
  }

  /** The members that pass a test. An object may have millions, so only the first few are kept. */
  static List<JsonSpan> members(JsonSpan object, Predicate<JsonSpan> test) {
    List<JsonSpan> found = new ArrayList<>();
    object.anyChild(member -> {
      if (test.test(member)) found.add(member);
      return found.size() == MOST_MEMBERS;
    });
    return found;
  }

  private static boolean isSubject(String name) {
    return name.equalsIgnoreCase("puzzle") || name.equalsIgnoreCase("grid");
  }
}
