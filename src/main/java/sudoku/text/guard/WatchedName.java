package sudoku.text.guard;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a line has the name of a watched member. Most lines have none, and cost no more than this. */
record WatchedName(WatchedMember member, int start, int end) {
  private static final int SHORTEST = "box".length();

  /** Those of a line, in order. */
  static List<WatchedName> in(String text) {
    List<WatchedName> names = new ArrayList<>(0);
    int previousStart = 0;
    int previousEnd = -1;
    for (int start = nextLetter(text, 0); start < text.length(); start = nextLetter(text, start)) {
      int end = start;
      while (end < text.length() && isLetter(text.charAt(end))) end++;
      // A name may be in two words, as "anti-knight" is.
      boolean mayGoOn = start == previousEnd + 1 && previousEnd - previousStart >= SHORTEST;
      WatchedName name = mayGoOn ? at(text, previousStart, end) : null;
      if (name == null) name = at(text, start, end);
      if (name != null) names.add(name);
      previousStart = start;
      previousEnd = end;
      start = end;
    }
    return names;
  }

  /** A loop of its own, since it passes over most of a large bank. */
  private static int nextLetter(String text, int from) {
    for (int at = from; at < text.length(); at++) {
      if (isLetter(text.charAt(at))) return at;
    }
    return text.length();
  }

  private static boolean isLetter(char character) {
    return character >= 'A' && Character.isLetter(character);
  }

  private static @Nullable WatchedName at(String text, int start, int end) {
    WatchedMember member =
        end - start < SHORTEST ? null : WatchedMember.named(text.substring(start, end));
    return member == null ? null : new WatchedName(member, start, end);
  }
}
