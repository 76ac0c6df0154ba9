package sudoku.text;

import static sudoku.notation.ReadException.NOWHERE;

import java.util.Iterator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import sudoku.core.Grid;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.notation.ReadException.Remedy;
import sudoku.text.common.Line;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;
import sudoku.text.lines.LineFault;
import sudoku.text.unwrap.Unwrap;

/** The ways into this package. {@code isLink} is asked about stripped text that holds no grid. */
public final class GridText {
  private GridText() {}

  /**
   * The one entry in a text, which is never {@link Entry.Damaged}.
   *
   * @throws ReadException if a line is damaged, or there is no entry or more than one
   */
  public static Entry one(String text, Notation notation, Predicate<String> isLink) {
    return only(text, notation, isLink, /* validates= */ false, /* keyMayFollow= */ false);
  }

  /** The same, but a puzzle may have its key on the next line. */
  public static Entry puzzle(String text, Notation notation, Predicate<String> isLink) {
    return only(text, notation, isLink, /* validates= */ false, /* keyMayFollow= */ true);
  }

  /** The same as {@link #one}, but a record is read as an answer and its puzzle. */
  public static Entry attempt(String text, Notation notation, Predicate<String> isLink) {
    return only(text, notation, isLink, /* validates= */ true, /* keyMayFollow= */ false);
  }

  private static Entry only(
      String text,
      Notation notation,
      Predicate<String> isLink,
      boolean validates,
      boolean keyMayFollow) {
    // The usual request, which loads no stage on a cold start.
    Grid grid = notation.grid(text.strip());
    if (grid != null && text.charAt(0) > ' ') return new Entry.Grids(1, grid);

    Options options = new Options(notation, isLink, false, validates);
    Iterator<Entry> entries = Entries.of(text.lines().iterator(), options, line -> {});
    Entry first = undamaged(entries.next(), text);
    while (entries.hasNext()) {
      Entry next = undamaged(entries.next(), text);
      if (!keyMayFollow || !(next instanceof Entry.Grids key) || key.keyFor().isEmpty())
        throw withYamlHint(tooMany(first, next), text);
      first = key.keyFor().get().withKey(key.grid());
    }
    return first;
  }

  private static ReadException tooMany(Entry first, Entry second) {
    if (first instanceof Entry.Link != second instanceof Entry.Link) {
      return ReadException.shape("The text holds both a link and a grid, on lines " + first.line()
          + " and " + second.line() + ". Only one is expected here. To check the grid against the"
          + " link, put them on one line, with a comma between them.");
    }
    String message = "The text holds more than one grid; the second starts on line " + second.line()
        + ". Only one is expected here.";
    return ReadException.shape(message, Remedy.READ_AS_BATCH, NOWHERE);
  }

  private static Entry undamaged(Entry entry, String text) {
    if (entry instanceof Entry.Damaged damaged) throw withYamlHint(damaged.damage(), text);
    return entry;
  }

  private static ReadException withYamlHint(ReadException fault, String text) {
    String lines = "\n" + text;
    boolean isYaml = lines.contains("\ngrid:") || lines.contains("\npuzzle:");
    if (!isYaml || fault.detail().contains("JSON")) return fault;
    String message = fault.detail() + " YAML is not read. Send JSON.";
    return new ReadException(fault.kind, message, fault.remedy, fault.row, fault.col);
  }

  /**
   * Every entry in a text, in order, with damaged ones in their places. Lines are read as entries
   * are asked for, and the memory needed does not grow with their number.
   *
   * @param passedOver gets the number of each line that was taken for a title or a heading, in
   *     order. It has had them all once {@code hasNext} is false.
   * @throws ReadException at once, if there is no entry; the iterator never throws one
   */
  public static Iterator<Entry> all(
      Iterator<String> lines, Options options, IntConsumer passedOver) {
    return Entries.of(lines, options, passedOver);
  }

  /**
   * Reads a text that has to be the row with this index.
   *
   * @throws ReadException if it is not N cells
   */
  public static int[] row(String text, int index, Notation notation) {
    Line line = new Line(1, Notation.plain(text), notation);
    List<String> cells = line.cut(notation.size());
    if (!notation.areCells(cells)) throw LineFault.ofRowString(line, cells, index);
    int[] values = new int[cells.size()];
    for (int col = 0; col < values.length; col++) values[col] = (int) notation.cell(cells.get(col));
    return values;
  }

  /** Whether a body that opens with a bracket, but is not JSON, is to be read as text. */
  public static boolean isBracketed(String text) {
    return Unwrap.isBracketed(text);
  }
}
