package sudoku.text.guard;

import java.util.HashMap;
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
  private static final int LONGEST_NAME = 20;

  private static final WatchedMember[] ALL = values();
  private static final Map<String, WatchedMember> BY_NAME = new HashMap<>();

  static {
    for (WatchedMember member : values()) {
      String name = member.plainId;
      BY_NAME.put(name, member);
      if (name.endsWith("s")) BY_NAME.put(name.substring(0, name.length() - 1), member);
    }
  }

  /** Its name in JSON. */
  public final String id;

  public final ValueShape shape;
  private final String plainId;

  WatchedMember(String id, ValueShape shape) {
    this.id = id;
    this.shape = shape;
    plainId = plain(id);
  }

  /** The member of this name, however it is spelt: "antiKnight", "Anti-knight", "diagonal". */
  public static @Nullable WatchedMember named(String name) {
    return name.length() > LONGEST_NAME ? null : BY_NAME.get(plain(name));
  }

  /** Whether a name is this member's, or a slip for it: one letter added, lost, changed or swapped. */
  public boolean isNear(String name) {
    return isOneEditApart(plain(name), plainId);
  }

  /** Whether a name {@linkplain #isNear is near} any member's. If not, its value cannot matter. */
  public static boolean isNearAny(String name) {
    String plainName = plain(name);
    for (WatchedMember member : ALL) {
      if (isOneEditApart(plainName, member.plainId)) return true;
    }
    return false;
  }

  private static boolean isOneEditApart(String a, String b) {
    if (Math.abs(a.length() - b.length()) > 1) return false;
    int shorter = Math.min(a.length(), b.length());
    int start = 0;
    while (start < shorter && a.charAt(start) == b.charAt(start)) start++;
    int end = 0;
    while (start + end < shorter
        && a.charAt(a.length() - 1 - end) == b.charAt(b.length() - 1 - end)) end++;
    int differing = Math.max(a.length(), b.length()) - start - end;
    if (differing <= 1) return true;
    return differing == 2
        && a.length() == b.length()
        && a.charAt(start) == b.charAt(start + 1)
        && a.charAt(start + 1) == b.charAt(start);
  }

  private static String plain(String name) {
    StringBuilder plain = new StringBuilder(name.length());
    for (int i = 0; i < name.length(); i++) {
      char next = name.charAt(i);
      if (next != '_' && next != '-' && next != ' ') plain.append(Character.toLowerCase(next));
    }
    return plain.toString();
  }
}
