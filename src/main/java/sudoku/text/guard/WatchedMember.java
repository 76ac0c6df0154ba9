package sudoku.text.guard;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A member of a request or of its rules, which must never be dropped in silence. The member {@code
 * size} is not watched. Many files state one, and a wrong one shows: the grid does not fit.
 */
public enum WatchedMember {
  GRID("grid", ValueShape.GRID),
  PUZZLE("puzzle", ValueShape.GRID),
  SOLUTION("solution", ValueShape.GRID),
  SYMBOLS("symbols", ValueShape.SYMBOLS),
  RULES("rules", ValueShape.OBJECT),

  FIND_MISTAKES("findMistakes", ValueShape.OPTION),
  INCLUDE_GRID("includeGrid", ValueShape.OPTION),
  INCLUDE_SOLUTION("includeSolution", ValueShape.OPTION),
  ADVISE("advise", ValueShape.OPTION),
  GRADE("grade", ValueShape.OPTION),
  FOR_PLAYERS("forPlayers", ValueShape.OPTION),

  BOX("box", ValueShape.OBJECT),
  REGIONS("regions", ValueShape.REGIONS),
  EXTRA_REGIONS("extraRegions", ValueShape.LIST),
  CAGES("cages", ValueShape.LIST),
  CLUES("clues", ValueShape.LIST),
  DIAGONALS("diagonals", ValueShape.SWITCH),
  DISJOINT_GROUPS("disjointGroups", ValueShape.SWITCH),
  ANTI_KNIGHT("antiKnight", ValueShape.SWITCH),
  ANTI_KING("antiKing", ValueShape.SWITCH),
  NON_CONSECUTIVE("nonConsecutive", ValueShape.SWITCH),
  NON_DOUBLE("nonDouble", ValueShape.SWITCH),
  NON_XV("nonXV", ValueShape.SWITCH);

  /** No spelling of a name is longer. */
  static final int LONGEST_NAME = 20;

  private static final Map<String, WatchedMember> BY_NAME = new HashMap<>();

  static {
    for (WatchedMember member : values()) {
      String name = plain(member.id);
      BY_NAME.put(name, member);
      if (name.endsWith("s")) BY_NAME.put(name.substring(0, name.length() - 1), member);
    }
  }

  /** Its name in JSON. */
  public final String id;

  public final ValueShape shape;

  WatchedMember(String id, ValueShape shape) {
    this.id = id;
    this.shape = shape;
  }

  /** The member of this name, however it is spelt: "antiKnight", "Anti-knight", "diagonal". */
  public static @Nullable WatchedMember named(String name) {
    return name.length() > LONGEST_NAME ? null : BY_NAME.get(plain(name));
  }

  /** Whether a name is this member's, or a slip for it: one letter added, lost, changed or swapped. */
  public boolean isNear(String name) {
    String a = plain(name);
    String b = plain(id);
    if (Math.abs(a.length() - b.length()) > 1) return false;
    int first = Arrays.mismatch(a.toCharArray(), b.toCharArray());
    if (first < 0) return true;
    if (a.length() > b.length()) return a.substring(first + 1).equals(b.substring(first));
    if (a.length() < b.length()) return a.substring(first).equals(b.substring(first + 1));
    if (a.substring(first + 1).equals(b.substring(first + 1))) return true;
    return a.charAt(first) == b.charAt(first + 1)
        && a.charAt(first + 1) == b.charAt(first)
        && a.substring(first + 2).equals(b.substring(first + 2));
  }

  private static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "").replace(" ", "");
  }
}
