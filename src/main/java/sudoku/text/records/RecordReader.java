package sudoku.text.records;

import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;
import sudoku.notation.Excerpt;
import sudoku.text.common.DamagedGrids;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;
import sudoku.text.lines.GridLine;
import sudoku.text.lines.GridLine.Run;
import sudoku.text.lines.GridLine.Whole;
import sudoku.text.lines.GroupedGrids;

/** Reads one record by its bank's columns. A key is never read in place of its puzzle. */
final class RecordReader {
  private final GridLine record;
  private final Columns columns;
  private final Options options;

  RecordReader(GridLine record, Columns columns, Options options) {
    this.record = record;
    this.columns = columns;
    this.options = options;
  }

  Entry read() {
    if (record.link().isPresent()) return readLink(record.link().get());
    Whole puzzle = likeliestPuzzle();
    boolean isBare = puzzle.run().text().length() == record.text().length()
        && puzzle.givens().isEmpty();
    if (isBare && !columns.isNothingButPairs())
      return new Entry.Grids(record.number(), puzzle.grid());
    if (!isInPlace(puzzle.run()) && standsInForThePuzzle(puzzle)) return missingPuzzle();
    if (puzzle.isFull() && hasLostAField()) return missingPuzzle();
    if (hasWreckThatMayBeThePuzzle(puzzle)) {
      return Entry.Damaged.of(
          record.number(),
          "Line " + record.number() + " has what may be a damaged grid beside a whole one: "
              + Excerpt.of(record.text().strip()) + ". Mend it or remove it.");
    }
    if (puzzle.givens().isPresent())
      return Entry.Grids.saved(record.number(), puzzle.grid(), puzzle.givens().get());
    return withKeys(puzzle);
  }

  private boolean isInPlace(Run run) {
    return record.column(run) == columns.puzzle();
  }

  /** An unfinished grid before a full one, then the puzzle's column before others, then the first. */
  private Whole likeliestPuzzle() {
    Whole best = record.grids().get(0);
    for (Whole grid : record.grids()) {
      if (rank(grid) > rank(best)) best = grid;
    }
    return best;
  }

  private int rank(Whole grid) {
    return (grid.isFull() ? 0 : 2) + (isInPlace(grid.run()) ? 1 : 0);
  }

  /**
   * Whether a grid outside the puzzle's column is a key or the like, whose puzzle is gone. It is
   * not if the record has only shifted, as {@code Lee, Ann,5300…} has among {@code Bo,5300…}.
   */
  private boolean standsInForThePuzzle(Whole grid) {
    if (record.width() == 1) return false;
    if (grid.isFull())
      return columns.hasPairs() || hasEveryField() || MissingValues.isNothing(puzzleField());
    boolean isSwappedWithKey = record.grids().stream().anyMatch(other -> isInPlace(other.run()));
    return record.width() == columns.width()
        && !isSwappedWithKey
        && columns.isKeyOrCompanion(record.column(grid.run()));
  }

  private boolean hasEveryField() {
    return columns.hasBlankFields() && record.width() == columns.width();
  }

  /** Whether a lone full grid may be a key that has slid left, as in {@code 7 5346…}. */
  private boolean hasLostAField() {
    if (record.width() == 1) return columns.isNothingButPairs();
    return columns.hasPairs() && record.grids().size() == 1 && record.width() < columns.width();
  }

  /** That is one before the first grid and in no key's column, or one beside only full grids. */
  private boolean hasWreckThatMayBeThePuzzle(Whole puzzle) {
    int firstGrid = record.grids().get(0).run().start();
    boolean isAligned = columns.isAligned(record);
    for (Run wreck : record.wrecks()) {
      boolean isKey = isAligned && columns.isKey(record.column(wreck));
      if (wreck.start() < firstGrid && (!isKey || puzzle.isFull())) return true;
      if (puzzle.isFull() && DamagedGrids.isDamagedGrid(wreck.text(), options.notation()))
        return true;
    }
    return puzzle.isFull()
        && record.grids().size() == 1
        && hasGridInGroups(record.column(puzzle.run()));
  }

  /** Whether any other field is cells in groups, which no single run shows to be a grid. */
  private boolean hasGridInGroups(int except) {
    for (int column = 0; column < record.width(); column++) {
      if (column != except
          && DamagedGrids.isMostlyCells(record.fields().get(column), options.notation()))
        return true;
    }
    return false;
  }

  private String puzzleField() {
    return record.fields().get(columns.puzzle());
  }

  private Entry missingPuzzle() {
    return MissingValues.puzzle(record.number(), record.text(), puzzleField(), options);
  }

  private Entry withKeys(Whole puzzle) {
    Entry.Grids read = new Entry.Grids(
        record.number(),
        record.grids().get(0).grid(),
        Optional.empty(),
        puzzle.grid(),
        Optional.empty());
    Whole key = keyBeside(puzzle.run());
    if (key != null) read = read.withKey(key.grid());
    String unread = unreadKey(puzzle.run());
    if (unread != null) return read.withUnreadKey(record.number(), unread);
    for (Whole other : record.grids()) {
      boolean isRead = other.run().start() == puzzle.run().start()
          || (key != null && other.run().start() == key.run().start());
      if (!isRead && !belongsTo(puzzle.grid(), other.grid()))
        return read.withUncheckedGrid(other.run().text());
    }
    return read;
  }

  /** Whether a grid is a player's progress, with all the givens or none, or a mask of 0 and 1. */
  private static boolean belongsTo(Grid puzzle, Grid other) {
    boolean hasAll = true;
    boolean hasNone = true;
    boolean isMask = true;
    for (int row = 0; row < puzzle.size(); row++) {
      for (int col = 0; col < puzzle.size(); col++) {
        int value = other.get(row, col);
        isMask &= value <= 1;
        if (puzzle.get(row, col) == Grid.EMPTY) continue;
        hasAll &= value == puzzle.get(row, col);
        hasNone &= value == Grid.EMPTY;
      }
    }
    return hasAll || hasNone || isMask;
  }

  private @Nullable Whole keyBeside(Run puzzle) {
    for (Whole grid : record.grids()) {
      if (grid.run().start() != puzzle.start() && grid.isFull()) return grid;
    }
    return null;
  }

  /** A field of a key's column that is neither blank nor a full grid, or a wreck after the puzzle. */
  private @Nullable String unreadKey(Run puzzle) {
    if (!columns.keys().isEmpty() && columns.isAligned(record)) {
      BitSet read = new BitSet();
      read.set(record.column(puzzle));
      for (Whole grid : record.grids()) {
        if (grid.isFull()) read.set(record.column(grid.run()));
      }
      for (int column : columns.keys().headSet(record.width())) {
        String field = record.fields().get(column);
        if (!field.isEmpty() && !read.get(column)) return field;
      }
    }
    for (Run wreck : record.wrecks()) {
      if (wreck.start() > puzzle.start()
          && DamagedGrids.isDamagedGrid(wreck.text(), options.notation())) return wreck.text();
    }
    return keyInGroups();
  }

  private @Nullable String keyInGroups() {
    String text = record.text();
    if (record.grids().size() > 1 || text.length() <= 2 * options.notation().area()) return null;
    int start = GroupedGrids.startOfGrid(text, options.notation());
    return start < 0 ? null : text.substring(start);
  }

  private Entry readLink(Run link) {
    if (!isInPlace(link) && hasEveryField()) return missingPuzzle();
    Whole key = keyBeside(link);
    if (key != null) {
      Entry.Grids toValidate = new Entry.Grids(record.number(), key.grid());
      return new Entry.Link(
          record.number(),
          link.text(),
          Optional.of(toValidate),
          Optional.of(key.run().text()));
    }
    // A link's pluses may have turned into spaces, so a space does not end it.
    String text = record.text();
    int end = columns.hasBlankFields() ? text.indexOf(columns.delimiter(), link.start()) : -1;
    String whole = text.substring(link.start(), end < 0 ? text.length() : end)
        .replace("\"", "")
        .strip();
    return new Entry.Link(
        record.number(), whole, Optional.empty(), Optional.ofNullable(unreadKey(link)));
  }
}
