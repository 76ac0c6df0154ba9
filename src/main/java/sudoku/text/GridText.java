package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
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

  private GridText(Iterator<String> lines, Notation notation) {
    this.lines = lines;
    this.notation = notation;
    reader = new LineReader(notation);
    size = notation.size();
  }

  /**
   * The one entry in a text, which is never {@link Entry.Damaged}.
   *
   * @throws ReadException if a line is damaged, or there is no grid or more than one
   */
  public static Entry one(String text, Notation notation, Predicate<String> isLink) {
    if (text.strip().indexOf('\n') < 0 && isLink.test(text.strip()))
      return new Entry.Link(1, text.strip());
    GridText reading = new GridText(text.lines().iterator(), notation);
    while (reading.lines.hasNext()) {
      Line line = reading.nextLine();
      if (line.damage.isPresent()) throw reading.placed(line, line.damage.get());
      reading.add(line);
    }
    List<Entry> entries = reading.finish();
    if (entries.isEmpty()) throw reading.noGrid();
    for (Entry entry : entries) {
      if (entry instanceof Entry.Damaged damaged) throw damaged.damage();
    }
    if (entries.size() > 1) {
      throw ReadException.shape(
          "The text holds " + entries.size() + " grids; the second starts on line "
              + entries.get(1).line() + ". Send one, or post the text to the batch route.");
    }
    return entries.get(0);
  }

  /**
   * Every entry in a text, in order, with damaged ones in their places.
   *
   * @throws ReadException at once, if there is none; the iterator never throws one
   */
  public static Iterator<Entry> all(
      Iterator<String> lines, Notation notation, Predicate<String> isLink) {
    GridText reading = new GridText(lines, notation);
    if (!reading.readSome()) throw reading.noGrid();
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return !reading.entries.isEmpty() || reading.readSome();
      }

      @Override
      public Entry next() {
        if (!hasNext()) throw new NoSuchElementException();
        return reading.entries.remove(reading.entries.size() - 1);
      }
    };
  }

  /** Reads until no line waits to be in an entry, and stacks the entries with the first on top. */
  private boolean readSome() {
    while (lines.hasNext() && paragraph.size() + block.size() + entries.size() < 20_000 * size) {
      Line line = nextLine();
      add(line);
      if (line.kind == Kind.TITLE) endBlock(); // Among many grids, it heads the next.
      if (!entries.isEmpty() && paragraph.isEmpty() && block.isEmpty()) break;
    }
    finish().sort(Comparator.comparingInt(Entry::line).reversed());
    return !entries.isEmpty();
  }

  /**
   * Reads a text that has to be the row with this index.
   *
   * @throws ReadException if it is not N cells
   */
  public static int[] row(String text, int index, Notation notation) {
    return new LineReader(notation).row(text, index);
  }

  /** Whether a body that opens with a bracket, but is not JSON, is to be read as text. */
  public static boolean isBracketed(String text) {
    return text.stripLeading().regionMatches(true, 0, "[Puzzle]", 0, "[Puzzle]".length());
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
    entries.add(new Entry.Grids(line.number, Grid.of(rows)));
  }

  private List<Entry> finish() {
    endParagraph();
    endBlock();
    return entries;
  }

  private ReadException noGrid() {
    String letters =
        skipNote.isEmpty() || notation.hasSymbols() ? "" : " " + Notation.symbolsAdvice();
    return ReadException.shape("The text holds no grid. Send " + size + " lines of " + size
        + " cells, or one line of " + size * size + "." + skipNote + letters);
  }

  /** Adds the row that a damaged line would have been, unless spacers leave that in doubt. */
  private ReadException placed(Line line, ReadException damage) {
    boolean known = line.kind == Kind.ROW && waitingSpacers == 0 && waitingRows < size;
    return known ? damage.inRow(waitingRows) : damage;
  }
}
