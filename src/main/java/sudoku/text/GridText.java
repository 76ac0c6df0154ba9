package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import sudoku.core.Grid;
import sudoku.text.Line.Kind;

/**
 * Reads a whole text, line by line. Rows with nothing but frames between them make a paragraph. A
 * paragraph of whole grids stands alone; shorter ones, such as bands parted by blank lines, gather
 * into a block.
 */
public final class GridText {
  private final Iterator<String> lines;
  private final Notation notation;
  private final LineReader reader;
  private final int size;
  private final List<Entry> entries = new ArrayList<>();
  private final List<Line> paragraph = new ArrayList<>();
  private final List<Line> block = new ArrayList<>();
  private int lineNumber;

  /** Spacers and other rows that are in no entry yet. */
  private int waitingSpacers;

  private int waitingRows;

  /** Names a line that may be the row that a grid lacks. */
  private String skipNote = "";

  private GridText(String text, Notation notation) {
    lines = text.lines().iterator();
    this.notation = notation;
    reader = new LineReader(notation);
    size = notation.size();
  }

  /**
   * The one grid in a text.
   *
   * @throws ReadException if a line is damaged, or there is no grid or more than one
   */
  public static Grid one(String text, Notation notation) {
    GridText reading = new GridText(text, notation);
    while (reading.lines.hasNext()) {
      Line line = reading.nextLine();
      if (line.damage.isPresent()) throw reading.placed(line, line.damage.get());
      reading.add(line);
    }
    List<Entry> entries = reading.finish();
    List<Grid> grids = new ArrayList<>();
    for (Entry entry : entries) grids.add(entry.grid());
    if (grids.size() > 1) {
      throw ReadException.shape(
          "The text holds " + grids.size() + " grids; the second starts on line "
              + entries.get(1).line() + ". Send one, or post the text to the batch route.");
    }
    return grids.get(0);
  }

  /**
   * Every grid in a text, in order, with damaged ones in their places.
   *
   * @throws ReadException if there is none, or there are more than {@code limit}
   */
  public static List<Entry> all(String text, Notation notation, int limit) {
    GridText reading = new GridText(text, notation);
    while (reading.lines.hasNext()) {
      Line line = reading.nextLine();
      reading.add(line);
      if (line.kind == Kind.TITLE) reading.endBlock(); // Among many grids, it heads the next.
      reading.checkCount(limit);
    }
    List<Entry> entries = reading.finish();
    reading.checkCount(limit);
    entries.sort(Comparator.comparingInt(Entry::line));
    return entries;
  }

  private Line nextLine() {
    return reader.read(lines.next(), ++lineNumber);
  }

  private void add(Line line) {
    if (line.kind == Kind.ROW || line.kind == Kind.SPACER) {
      paragraph.add(line);
      if (line.kind == Kind.ROW) waitingRows++;
      else waitingSpacers++;
      return;
    }
    if (line.kind == Kind.FRAME) return;
    endParagraph();
    if (line.kind == Kind.GRID) {
      endBlock();
      addAlone(line);
    } else if (line.kind == Kind.TITLE) {
      skipNote = " Line " + line.number + " was passed over as a title.";
    } else if (line.kind == Kind.COMMENT && !block.isEmpty()) {
      skipNote = " Line " + line.number + " was passed over as a comment.";
    }
  }

  private void endParagraph() {
    int from = 0;
    int to = paragraph.size();
    while (from < to && paragraph.get(from).damage.isPresent()) from++;
    while (from < to && paragraph.get(to - 1).damage.isPresent()) to--;
    // Damaged lines at the edges are strays if the rows make grids without them, but not with them.
    boolean strays = from == to || (paragraph.size() % size != 0 && (to - from) % size == 0);
    List<Line> rows = paragraph;
    if (strays) {
      for (Line stray : paragraph.subList(0, from)) addAlone(stray);
      for (Line stray : paragraph.subList(to, paragraph.size())) addAlone(stray);
      rows = paragraph.subList(from, to);
      waitingRows -= paragraph.size() - rows.size();
    }
    // After an unfinished grid, an opening spacer is more likely spacing than the next one's row.
    boolean standsAlone = !rows.isEmpty()
        && rows.size() % size == 0
        && (block.isEmpty() || rows.get(0).kind == Kind.ROW);
    if (standsAlone) endBlock();
    block.addAll(rows);
    if (standsAlone) endBlock();
    paragraph.clear();
  }

  private void endBlock() {
    if (block.isEmpty()) return;
    entries.addAll(new RowBlock(size).cut(block, skipNote));
    block.clear();
    waitingRows = 0;
    waitingSpacers = 0;
    skipNote = "";
  }

  private void addAlone(Line line) {
    if (line.damage.isPresent()) {
      entries.add(new Entry.Damaged(line.number, line.damage.get()));
      return;
    }
    int[][] rows = new int[size][];
    for (int row = 0; row < size; row++)
      rows[row] = Arrays.copyOfRange(line.cells, row * size, (row + 1) * size);
    entries.add(new Entry.Whole(line.number, Grid.of(rows)));
  }

  private List<Entry> finish() {
    endParagraph();
    endBlock();
    if (entries.isEmpty()) {
      String letters =
          skipNote.isEmpty() || notation.hasSymbols() ? "" : " " + Notation.symbolsAdvice();
      throw ReadException.shape("The text holds no grid. Send " + size + " lines of " + size
          + " cells, or one line of " + size * size + "." + skipNote + letters);
    }
    return entries;
  }

  private void checkCount(int limit) {
    if (entries.size() + waitingRows / size > limit) {
      throw new ReadException(
          ReadException.Kind.TOO_MANY_GRIDS,
          "The text holds more than " + limit + " grids. Send it in parts.",
          ReadException.NOWHERE,
          ReadException.NOWHERE);
    }
  }

  /** Adds the row that a damaged line would have been, unless spacers leave that in doubt. */
  private ReadException placed(Line line, ReadException damage) {
    boolean known = line.kind == Kind.ROW && waitingSpacers == 0 && waitingRows < size;
    return known ? damage.inRow(waitingRows) : damage;
  }
}
