package sudoku.text.unwrap;

import java.util.Iterator;
import java.util.regex.Pattern;
import sudoku.notation.Notation;
import sudoku.text.common.Stage;

/** Takes off what only styles a line: full-width forms, {@code [code]} tags and bold cells. */
final class Markup extends Stage<SourceLine, SourceLine> {
  private static final Pattern CODE_TAG = Pattern.compile("(?i)\\[/?code(=\\w*+)?]");

  /** {@code | **5** |} or {@code | __5__ |}. */
  private static final Pattern BOLD_CELL =
      Pattern.compile("(\\| *+)(\\*\\*|__)([^*_|]{1,6})\\2(?= *\\|)");

  private final int size;

  Markup(Iterator<SourceLine> lines, Notation notation) {
    super(lines);
    size = notation.size();
  }

  static boolean opensWithCodeTag(String text) {
    return CODE_TAG.matcher(text).lookingAt();
  }

  @Override
  protected void take(SourceLine line) {
    if (!line.isOpen()) {
      emit(line);
      return;
    }
    String plain = Notation.plain(line.text());
    String bare = withoutBold(withoutTags(plain));
    boolean isOnlyTags = bare.length() < plain.length() && bare.isBlank();
    emit(isOnlyTags ? line.as(SourceLine.Role.SKIPPED) : line.with(bare));
  }

  private static String withoutTags(String text) {
    return text.indexOf('[') < 0 ? text : CODE_TAG.matcher(text).replaceAll("");
  }

  /** Only a table has bold cells. In a picture's row, {@code |**12**|} has four empty ones. */
  private String withoutBold(String text) {
    if (text.indexOf('|') < 0 || !(text.contains("**") || text.contains("__"))) return text;
    boolean isTable = text.chars().filter(c -> c == '|').count() > size;
    return isTable ? BOLD_CELL.matcher(text).replaceAll("$1$3") : text;
  }
}
