package sudoku.text.lines;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.notation.Excerpt;
import sudoku.notation.GridFaults;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.text.common.DamagedGrids;
import sudoku.text.common.Line;
import sudoku.text.lines.GridLine.Run;

/** Says why a web address gave neither a grid nor a link. Its letters are no cells to count. */
public final class AddressFault {
  private static final Pattern ADDRESS = Pattern.compile("://|[a-z\\d]{2}\\.[a-z]{2,6}+[/?]");

  private AddressFault() {}

  /** The fault, or null if the line has no address. */
  public static @Nullable ReadException of(Line line) {
    for (String word : line.words) {
      if (DamagedGrids.hasLinkData(word)) return unknownLink(line.number, word);
    }
    for (String word : line.words) {
      if (ADDRESS.matcher(word).find()) return ofAddress(line, word);
    }
    return null;
  }

  private static ReadException unknownLink(int line, String word) {
    return ReadException.link("Line " + line + " has a link that cannot be opened as it stands: "
        + Excerpt.of(word) + ". Give just the address, from f-puzzles or Sudoku Maker, with no"
        + " Markdown or other text joined to it.");
  }

  private static ReadException ofAddress(Line line, String address) {
    Notation notation = line.notation;
    for (Run run : Runs.cutAtPunctuation(new Run(0, address), notation)) {
      if (DamagedGrids.isDamagedGrid(run.text(), notation)) return ofRun(line, run.text());
    }
    return ReadException.link("Line " + line.number + " has the address of a page: "
        + Excerpt.of(address) + ". It holds no grid, and nothing is ever fetched. Give the grid"
        + " itself, or a link from f-puzzles or Sudoku Maker.");
  }

  private static ReadException ofRun(Line line, String run) {
    Notation notation = line.notation;
    int count = Notation.length(run);
    if (count == notation.area()) return LineFault.ofWreck(new Line(line.number, run, notation));
    String found = "Line " + line.number + " has an address with " + count + " cells: "
        + Excerpt.of(run) + ". A grid needs " + notation.area() + ".";
    return new GridFaults(notation)
        .wrongCellCount(found, count, notation.area(), ReadException.NOWHERE);
  }
}
