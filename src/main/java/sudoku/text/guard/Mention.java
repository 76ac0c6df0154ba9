package sudoku.text.guard;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.notation.Notation;

/**
 * A watched member's name in a line, and what the line gives as its value.
 *
 * @param value null if the value is nested in or under the line, and so could be anything
 */
record Mention(WatchedMember member, @Nullable String value) {
  private static final String VALUE = "(\"[^\"]*+|'[^']*+|[^\\s&,;|\"'<]++)";

  /** {@code diagonals: true}, {@code diagonals=true} or {@code <diagonals>true}. */
  private static final Pattern ASSIGNED = Pattern.compile("[\"']?\\s*+(?:=>|[:=>])\\s*+" + VALUE);

  /** {@code diagonals,true} as a line by itself, or the same with a value in brackets. */
  private static final Pattern NEXT_FIELD =
      Pattern.compile("\"?\\s*?[,;\\t|]\\s*+" + VALUE + "(?:[\\s\",;|]*+$|(?<=[\\[{]))");

  /** {@code rules[size]=} or {@code box.rows:}. */
  private static final Pattern PART_ASSIGNED =
      Pattern.compile("(?:\\[|%5[Bb]|\\.\\w)[\\w.\\[\\]%]{0,100}+\\s*+[:=]");

  /** An XML element that has no text: {@code <diagonals/>} or {@code <cages><cage}. */
  private static final Pattern TAG_WITH_NO_TEXT = Pattern.compile("\\s|/>|>\\s*+(?:<[^/]|$)");

  /** {@code cages:} in YAML, or {@code [[cages]]} in TOML. */
  private static final Pattern BLOCK_FOLLOWS = Pattern.compile("(?::|[\\w.]{0,40}+]]?)\\s*+$");

  /** What stands before a field's name in a form that {@code curl -F} sends. */
  private static final String MULTIPART_NAME = "; name=\"";

  /** Whether the value is one that the member could have. */
  boolean fits(Notation notation) {
    return value == null ? member.shape != ValueShape.GRID : member.shape.fits(value, notation);
  }

  /** What a line gives for a name in it; null if the name is just a word. */
  static @Nullable Mention of(WatchedName name, String text) {
    WatchedMember member = name.member();
    int start = name.start();
    int end = name.end();
    char before = start == 0 ? ' ' : text.charAt(start - 1);
    Matcher assigned = after(ASSIGNED, text, end);
    if (assigned.lookingAt()) return new Mention(member, unquoted(assigned));
    Matcher field = after(NEXT_FIELD, text, end);
    if (start <= 2 && field.lookingAt()) return new Mention(member, unquoted(field));
    boolean isBareInAForm = before == '&' && (end == text.length() || text.charAt(end) == '&');
    if (isBareInAForm) return new Mention(member, "true");

    // "Rules:" and "[Clues]" are titles, so a block counts only under the very name.
    boolean isNested =
        (text.startsWith(member.id, start) && after(BLOCK_FOLLOWS, text, end).lookingAt())
            || text.startsWith(MULTIPART_NAME, start - MULTIPART_NAME.length())
            || after(PART_ASSIGNED, text, end).lookingAt()
            || (before == '<' && after(TAG_WITH_NO_TEXT, text, end).lookingAt());
    return isNested ? new Mention(member, null) : null;
  }

  private static Matcher after(Pattern pattern, String text, int end) {
    return pattern.matcher(text).region(end, text.length());
  }

  private static String unquoted(Matcher found) {
    String value = found.group(1);
    return value.startsWith("\"") || value.startsWith("'") ? value.substring(1) : value;
  }
}
