package sudoku.text.records;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;
import sudoku.notation.Excerpt;
import sudoku.text.common.DamagedGrids;
import sudoku.text.entry.Entry;
import sudoku.text.entry.GridField.Column;
import sudoku.text.entry.Options;
import sudoku.text.entry.Pairing;
import sudoku.text.lines.GridLine;
import sudoku.text.lines.GridLine.Run;
import sudoku.text.lines.GridLine.Whole;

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
    String lostAnswer = options.validates() ? lostAnswer() : null;
    if (lostAnswer != null)
      return MissingValues.answer(record.number(), record.text(), lostAnswer, options.notation());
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
    return paired(puzzle);
  }

  /** The field under "grid", if it holds none. Beside a link, it may be a grid of the link's size. */
  private @Nullable String lostAnswer() {
    int column = columns.heading().indexOf(Column.GRID);
    if (column < 0 || column == columns.puzzle() || record.width() == 1) return null;
    String field = record.fields().get(column);
    boolean isLost = record.link().isPresent()
        ? MissingValues.isNothing(field)
        : record.grids().stream().noneMatch(grid -> record.column(grid.run()) == column);
    return isLost ? field : null;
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

  private Entry paired(Whole puzzle) {
    int line = record.number();
    if (options.validates() && puzzle.givens().isEmpty())
      return new Pairing(fields(puzzle.run()).all()).attempt(line, null);
    Grid first = record.grids().get(0).grid();
    Entry.Grids read = puzzle.givens().isPresent()
        ? Entry.Grids.saved(line, puzzle.grid(), puzzle.givens().get())
        : new Entry.Grids(line, first, Optional.empty(), puzzle.grid(), Optional.empty());
    return new Pairing(fields(puzzle.run()).besideThePuzzle()).withKey(read);
  }

  private GridFields fields(Run puzzle) {
    return new GridFields(record, puzzle, columns, options);
  }

  /** A link is its record's puzzle, wherever it stands, since it may have rules that a grid cannot. */
  private Entry readLink(Run link) {
    boolean hasPuzzleInPlace =
        isInPlace(link) || record.grids().stream().anyMatch(grid -> isInPlace(grid.run()));
    if (!hasPuzzleInPlace && hasEveryField()) return missingPuzzle();
    return new Entry.Link(record.number(), link.text(), fields(link).besideThePuzzle());
  }
}
