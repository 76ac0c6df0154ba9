package sudoku.text.records;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import sudoku.notation.Notation;
import sudoku.text.common.DamagedGrids;
import sudoku.text.common.Fields;
import sudoku.text.lines.GridLine;
import sudoku.text.lines.GridLine.Whole;

/** Which column of a bank holds the puzzles, and which the keys. */
final class Columns {
  private final Heading heading;
  private final Notation notation;
  private final char delimiter;
  private final int width;
  private final int puzzle;
  private final SortedSet<Integer> keys = new TreeSet<>();

  /** The columns that have a second grid beside some record's puzzle, such as a player's progress. */
  private final Set<Integer> companions = new HashSet<>();

  private final boolean hasPairs;
  private final boolean hasBarePuzzles;

  Columns(Heading heading, List<GridLine> records, Notation notation) {
    this.heading = heading;
    this.notation = notation;
    delimiter = records.get(0).delimiter();
    List<GridLine> pairs = records.stream().filter(Columns::isPair).toList();
    List<GridLine> puzzles = records.stream().filter(Columns::hasPuzzle).toList();
    hasPairs = !pairs.isEmpty();
    hasBarePuzzles = puzzles.stream().anyMatch(record -> record.width() == 1);
    // The records that have lost the least show the layout best.
    List<GridLine> models = hasPairs ? pairs : puzzles.isEmpty() ? records : puzzles;
    width = commonestWidth(models);
    puzzle = width == 1
        ? 0
        : puzzleColumn(
            records.stream().filter(record -> record.width() == width).toList());
    for (GridLine record : records) {
      if (record.width() > 1 && isAligned(record)) noteOtherColumns(record);
    }
  }

  /** Whether a record has a full grid, and another grid or a link. */
  private static boolean isPair(GridLine record) {
    int count = record.grids().size() + (record.link().isPresent() ? 1 : 0);
    return count > 1 && fullGrids(record) > 0;
  }

  /** Whether a record has what can be no key: a link, or an unfinished grid. */
  private static boolean hasPuzzle(GridLine record) {
    return record.link().isPresent() || fullGrids(record) < record.grids().size();
  }

  private static int fullGrids(GridLine record) {
    int count = 0;
    for (Whole grid : record.grids()) {
      if (grid.isFull()) count++;
    }
    return count;
  }

  private static int commonestWidth(List<GridLine> records) {
    Map<Integer, Integer> votes = new TreeMap<>(Comparator.reverseOrder());
    for (GridLine record : records) votes.merge(record.width(), 1, Integer::sum);
    return votes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .orElseThrow()
        .getKey();
  }

  /**
   * Of the columns that have unfinished grids or links, it is the one that the heading names, or
   * else the first in which those outnumber the full grids.
   */
  private int puzzleColumn(List<GridLine> records) {
    SortedSet<Integer> candidates = new TreeSet<>();
    Map<Integer, Integer> lead = new HashMap<>();
    for (GridLine record : records) {
      if (record.link().isPresent()) {
        candidates.add(record.column(record.link().get()));
        lead.merge(record.column(record.link().get()), 1, Integer::sum);
      }
      for (Whole grid : record.grids()) {
        int column = record.column(grid.run());
        if (!grid.isFull()) candidates.add(column);
        lead.merge(column, grid.isFull() ? -1 : 1, Integer::sum);
      }
    }
    return candidates.stream()
        .max(Comparator.comparing(heading::namesPuzzle)
            .thenComparing(column -> !heading.namesKey(column))
            .thenComparing(column -> lead.getOrDefault(column, 0) > 0))
        .orElseGet(() -> columnOfFullGrids(records));
  }

  /** That of the first grid, unless the heading shows that it is a key, and the puzzles are gone. */
  private int columnOfFullGrids(List<GridLine> records) {
    GridLine model = records.stream().filter(Columns::isPair).findFirst().orElse(records.get(0));
    int first = model.column(model.grids().get(0).run());
    return heading.namesKey(first) ? emptiedPuzzleColumn(records).orElse(first) : first;
  }

  private OptionalInt emptiedPuzzleColumn(List<GridLine> records) {
    return IntStream.range(0, width)
        .filter(heading::namesPuzzle)
        .filter(column -> records.stream()
            .map(record -> record.fields().get(column))
            .allMatch(field ->
                MissingValues.isNothing(field) || DamagedGrids.isDamagedGrid(field, notation)))
        .findFirst();
  }

  /** A key's column has a full grid in some record, or a damaged one under a key's heading. */
  private void noteOtherColumns(GridLine record) {
    boolean hasPuzzle = hasPuzzleInPlace(record);
    for (Whole grid : record.grids()) {
      int column = record.column(grid.run());
      if (column == puzzle) continue;
      if (grid.isFull() || heading.namesKey(column)) keys.add(column);
      if (hasPuzzle) companions.add(column);
    }
    for (int column = 0; column < record.width(); column++) {
      boolean mayBeKey = column != puzzle && !keys.contains(column) && heading.namesKey(column);
      if (mayBeKey && isLostGrid(record.fields().get(column))) keys.add(column);
    }
  }

  private boolean isLostGrid(String field) {
    return DamagedGrids.isDamagedGrid(field, notation) || DamagedGrids.isSpreadsheetError(field);
  }

  private boolean hasPuzzleInPlace(GridLine record) {
    for (Whole grid : record.grids()) {
      if (record.column(grid.run()) == puzzle) return true;
    }
    return record.link().isPresent() && record.column(record.link().get()) == puzzle;
  }

  /**
   * Whether a record's fields stand in the bank's columns. One of another width may have lost a
   * word, or gained a comma in a name. It counts only if delimiters put its puzzle in place.
   */
  boolean isAligned(GridLine record) {
    return record.width() == width || (hasBlankFields() && hasPuzzleInPlace(record));
  }

  /** Whether a lost field leaves a blank, as between commas, and not a narrower record. */
  boolean hasBlankFields() {
    return delimiter != Fields.SPACES;
  }

  Heading heading() {
    return heading;
  }

  char delimiter() {
    return delimiter;
  }

  int width() {
    return width;
  }

  int puzzle() {
    return puzzle;
  }

  SortedSet<Integer> keys() {
    return keys;
  }

  boolean isKey(int column) {
    return keys.contains(column);
  }

  /** Whether a grid in this column is something other than a puzzle. */
  boolean isKeyOrCompanion(int column) {
    return keys.contains(column) || companions.contains(column);
  }

  /** Whether some record has both its puzzle and its key. */
  boolean hasPairs() {
    return hasPairs;
  }

  /** Whether a line with just one grid could be a record of a puzzle and a key that has lost one. */
  boolean isNothingButPairs() {
    return hasPairs && width == 2 && !hasBarePuzzles;
  }
}
