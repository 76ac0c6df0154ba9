package sudoku.text.lines;

import java.util.List;
import sudoku.notation.Excerpt;
import sudoku.notation.GridFaults;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.notation.ReadException.Remedy;
import sudoku.text.common.DamagedGrids;
import sudoku.text.common.Line;

/** Says why a line's tokens are not cells. There are no tokens if the line could not be cut. */
public final class LineFault {
  private LineFault() {}

  /** For a line of a text. Its index as a row is {@link ReadException#NOWHERE} if unknown. */
  public static ReadException of(Line line, List<String> tokens, int row) {
    ReadException ofAddress = AddressFault.of(line);
    if (ofAddress != null) return ofAddress;
    Notation notation = line.notation;
    String need = "A row needs " + notation.size() + ", and a grid on one line " + notation.area();
    return of(line, "Line " + line.number, tokens, row, need);
  }

  /** For a line that was meant as a whole grid. */
  public static ReadException ofWreck(Line line) {
    return of(line, line.cut(line.notation.area()), ReadException.NOWHERE);
  }

  /** For a string that has to be one row. */
  public static ReadException ofRowString(Line line, List<String> tokens, int row) {
    return of(line, "Row " + (row + 1), tokens, row, "It needs " + line.notation.size());
  }

  private static ReadException of(
      Line line, String name, List<String> tokens, int row, String need) {
    int size = line.notation.size();
    int at = line.notation.firstStray(tokens);
    if (at < 0) return wrongCount(line, name, row, need);
    String found = name + " has " + Excerpt.of(tokens.get(at)) + " as cell " + (at + 1) + ".";
    boolean isWholeGrid = tokens.size() > size;
    return new GridFaults(line.notation)
        .unreadableCell(found, tokens.get(at), isWholeGrid ? at / size : row, at % size);
  }

  private static ReadException wrongCount(Line line, String name, int row, String need) {
    Notation notation = line.notation;
    String shown = ": " + Excerpt.of(line.text.strip()) + ". ";
    for (String word : line.words) {
      if (DamagedGrids.isRounded(word))
        return ReadException.shape(rounded(name, word), Remedy.NONE, row);
      int side = DamagedGrids.otherSize(word, notation);
      if (side == 0) continue;
      String found = name + " has " + word.length() + " cells" + shown + need + ".";
      return new GridFaults(notation).otherSize(found, side, row);
    }
    int count = likelyCount(line);
    if (count == notation.size() || count == notation.area()) {
      String message = name + " has cells in uneven groups" + shown
          + "Put the same separator between all cells.";
      return ReadException.shape(message, Remedy.NONE, row);
    }
    int needed = 2 * count < notation.area() ? notation.size() : notation.area();
    String found = name + " has " + Notation.count(count, "cell") + shown + need + ".";
    return new GridFaults(notation).wrongCellCount(found, count, needed, row);
  }

  private static String rounded(String name, String word) {
    return name + " has " + Excerpt.of(word)
        + " in place of a grid. A spreadsheet has rounded it as a number: keep that column as text.";
  }

  /** How many cells the writer most likely meant: one long word, characters, or else fields. */
  private static int likelyCount(Line line) {
    int characters = 0;
    for (String word : line.words) {
      if (DamagedGrids.isLong(word, line.notation)) return Notation.length(word);
      characters += Notation.length(word);
    }
    if (characters > 2 * line.words.size()) return characters;
    return Math.max(line.words.size(), line.width());
  }
}
