package sudoku.text;

import java.util.List;

/** What a line that holds no whole grid is, as far as it shows by itself. */
enum Kind {
  /** A blank line or a comment. */
  GAP,
  FRAME,
  TITLE,
  ROW,
  /** Too much like a row to be passed over, and too little to be one. */
  STRAY,
  /** The same for a grid on one line. */
  WRECK;

  static Kind of(Line line) {
    Notation notation = line.notation;
    if (isRow(line) || Labels.isLabelledRow(line)) return ROW;
    if (line.words.isEmpty()) return line.text.isBlank() ? GAP : FRAME;
    List<String> asGrid = line.cut(notation.area());
    if (areNearlyCells(asGrid, line) || (!asGrid.isEmpty() && hasDigit(line))) return WRECK;
    boolean isPadded = line.fields.size() > notation.size() && line.words.size() <= notation.size();
    Kind damage = OneLine.isWrecked(line) ? WRECK : STRAY;
    if (areNearlyCells(isPadded ? line.words : line.cut(notation.size()), line)) return damage;
    int first = line.words.get(0).codePointAt(0);
    boolean opensLikeATitle = first == '[' || first == '<' || Character.isLetter(first);
    if (damage == STRAY && opensLikeATitle && !notation.isCell(first)) return TITLE;
    return hasDigit(line) ? damage : FRAME;
  }

  static boolean isRow(Line line) {
    Notation notation = line.notation;
    if (!line.drawn.isEmpty()) return notation.firstStray(line.drawn) < 0;
    boolean isTabular =
        line.fields.size() >= notation.size() && line.words.size() <= notation.size() + 1;
    return isTabular && notation.firstStray(line.words) < 0;
  }

  /** Whether these would be cells but for lone letters, such as O for 0, or one field, as NaN. */
  private static boolean areNearlyCells(List<String> tokens, Line line) {
    int cells = 0;
    int strays = 0;
    boolean loneLetters = true;
    for (String token : tokens) {
      if ("xX?".contains(token)) continue; // As in "Expert?".
      if (line.notation.cell(token) != Notation.UNREADABLE) {
        cells++;
        continue;
      }
      loneLetters &= Notation.isLetter(token);
      if (++strays > 1 && (cells == 0 || !loneLetters)) return false;
    }
    return loneLetters ? cells > 0 && strays > 0 : cells > 1 && hasDigit(line);
  }

  private static boolean hasDigit(Line line) {
    for (int i = 0; i < line.text.length(); i = line.text.offsetByCodePoints(i, 1)) {
      int character = line.text.codePointAt(i);
      if (Character.isDigit(character) || line.notation.cell(character) > 0) return true;
    }
    return false;
  }
}
