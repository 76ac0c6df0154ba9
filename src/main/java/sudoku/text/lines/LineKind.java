package sudoku.text.lines;

import java.util.List;
import sudoku.notation.Notation;
import sudoku.text.common.DamagedGrids;
import sudoku.text.common.Line;

/** What a line that holds no whole grid is, as far as it shows by itself. */
public enum LineKind {
  /** Nothing but spaces. */
  GAP,
  /** No letter and no digit: {@code +-------+-------+}. */
  FRAME,
  /** Letters and no digit, after a sign: {@code (easy)}. Unlike a title, it ends no picture. */
  REMARK,
  /** {@code Puzzle 2} */
  TITLE,
  /** {@code 53..7....} or {@code A,5,3,,,7,,,,} */
  ROW,
  /** Too much like a row to be passed over, and too little to be one: {@code O23456789}. */
  STRAY,
  /** The same for a grid on one line: 80 cells, or {@code p3,5.3007E+80}. */
  WRECK;

  static LineKind of(Line line) {
    Notation notation = line.notation;
    if (isRow(line) || Labels.isLabelledRow(line)) return ROW;
    if (line.words.isEmpty()) return line.text.isBlank() ? GAP : FRAME;
    List<String> asGrid = line.cut(notation.area());
    if (areNearlyCells(asGrid, line) || (!asGrid.isEmpty() && hasDigit(line))) return WRECK;
    if (!asGrid.isEmpty() && isGridOfLetters(line)) return WRECK;
    if (DamagedGrids.hasLargerGrid(line) || DamagedGrids.hasLinkData(line.text)) return WRECK;
    boolean isWrecked = DamagedGrids.isWreckedLine(line);
    if (areNearlyCells(asRow(line), line)) return isWrecked ? WRECK : STRAY;
    if (!isWrecked && opensLikeATitle(line)) return TITLE;
    if (!hasDigit(line)) return hasLetter(line.text) ? REMARK : FRAME;
    return isWrecked ? WRECK : STRAY;
  }

  /** Whether a line is a picture's row, or has a table's width and nothing but cells. */
  public static boolean isRow(Line line) {
    Notation notation = line.notation;
    if (!line.drawn.isEmpty()) return notation.areCells(line.drawn);
    boolean isTabular =
        line.fields.size() >= notation.size() && line.words.size() <= notation.size() + 1;
    return isTabular && notation.firstStray(line.words) < 0;
  }

  /** Its N tokens; or its words, if spare separators hide where its fields lie. */
  private static List<String> asRow(Line line) {
    int size = line.notation.size();
    return line.fields.size() > size && line.words.size() <= size ? line.words : line.cut(size);
  }

  /** A title of N² letters is in words, and uses more than N different ones. */
  private static boolean isGridOfLetters(Line line) {
    return line.words.size() == 1
        ? line.words.get(0).codePoints().allMatch(Character::isLetter)
        : DamagedGrids.isInLetters(String.join("", line.words), line.notation);
  }

  private static boolean opensLikeATitle(Line line) {
    int first = line.words.get(0).codePointAt(0);
    return (first == '[' || first == '<' || Character.isLetter(first))
        && !line.notation.isCell(first);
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

  private static boolean hasLetter(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isLetter(text.codePointAt(i))) return true;
    }
    return false;
  }

  private static boolean hasDigit(Line line) {
    for (int i = 0; i < line.text.length(); i = line.text.offsetByCodePoints(i, 1)) {
      int character = line.text.codePointAt(i);
      if (Character.isDigit(character) || line.notation.cell(character) > 0) return true;
    }
    return false;
  }
}
