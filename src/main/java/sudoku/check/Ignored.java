package sudoku.check;

import sudoku.core.Rules;
import sudoku.json.Json;
import sudoku.links.Links;
import sudoku.notation.Notation;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;
import sudoku.text.guard.ValueShape;
import sudoku.text.guard.WatchedMember;

/**
 * Asks the guard about what would be ignored outside a text: a query string, and the members of a
 * site's own JSON, where "date" or "title" may stand beside a puzzle.
 */
public final class Ignored {
  private Ignored() {}

  /**
   * Refuses a query parameter that names a member of a request or of its rules, such as {@code
   * puzzle} or {@code rules[diagonals]}. Its value plays no part, since the sender meant it for us.
   */
  public static void checkQueryParameter(String name) {
    WatchedMember member = WatchedMember.named(name.split("[\\[.]", 2)[0]);
    if (member == null) return;
    throw new Problem(
        Code.INVALID_REQUEST,
        "The query string has \"" + member.id
            + "\", but only the body is read. Send the whole request there, as JSON.");
  }

  /**
   * Whether a member has one of our names, or nearly, and a value that could be that member's. So
   * has {@code "diagonal": true}, but not {@code "guid": "7f3a"} or {@code "clues": 27}.
   */
  public static boolean couldChangeAVerdict(Json member, Notation notation) {
    for (WatchedMember watched : WatchedMember.values()) {
      if (watched.isNear(member.name) && fits(member, watched.shape, notation)) return true;
    }
    return false;
  }

  private static boolean fits(Json value, ValueShape shape, Notation notation) {
    if (value.isObject()) return shape == ValueShape.OBJECT;
    if (!value.isArray()) {
      boolean isLink = shape == ValueShape.GRID && Links.IS_LINK.test(value.text);
      return isLink || shape.fits(value.text, notation);
    }
    return switch (shape) {
      case GRID, REGIONS, SYMBOLS -> value.children.size() >= Rules.MIN_SIZE;
      case LIST -> value.children.stream().allMatch(each -> each.isObject() || each.isArray());
      case OPTION, SWITCH, OBJECT -> false;
    };
  }
}
