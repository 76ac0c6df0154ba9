package sudoku.core;

import java.util.ArrayList;
import java.util.List;

/** Judges a grid by the rules alone. Nothing here searches. */
public final class SudokuValidator {
  private static final int NINE_DIGITS = 0b1_1111_1111;
  private static final int NINE_DIGITS_THRICE = (1 << 27) - 1;

  private SudokuValidator() {}

  /**
   * Whether this is a correct classic 9×9 solution. Any other input gives false, null and ragged
   * arrays included. Allocates nothing.
   */
  public static boolean isSolution(int[][] grid) {
    if (grid == null || grid.length != 9) return false;
    // Each int holds three 9-bit sets of digits: those seen in three neighbouring columns.
    int left = 0;
    int middle = 0;
    int right = 0;
    for (int top = 0; top < 9; top += 3) {
      int leftBox = 0;
      int middleBox = 0;
      int rightBox = 0;
      for (int r = top; r < top + 3; r++) {
        int[] row = grid[r];
        if (row == null || row.length != 9) return false;
        int first = bit(row[0]) | (bit(row[1]) << 9) | (bit(row[2]) << 18);
        int second = bit(row[3]) | (bit(row[4]) << 9) | (bit(row[5]) << 18);
        int third = bit(row[6]) | (bit(row[7]) << 9) | (bit(row[8]) << 18);
        if (!hasAllNine(first | second | third)) return false;
        leftBox |= first;
        middleBox |= second;
        rightBox |= third;
      }
      if (!hasAllNine(leftBox) || !hasAllNine(middleBox) || !hasAllNine(rightBox)) return false;
      left |= leftBox;
      middle |= middleBox;
      right |= rightBox;
    }
    return (left & middle & right) == NINE_DIGITS_THRICE;
  }

  /** The range comes first because a shift wraps round: 1 << 32 is 1 << 0. */
  private static int bit(int value) {
    return value >= 1 && value <= 9 ? 1 << (value - 1) : 0;
  }

  private static boolean hasAllNine(int threeSets) {
    return ((threeSets | (threeSets >> 9) | (threeSets >> 18)) & NINE_DIGITS) == NINE_DIGITS;
  }

  /**
   * Finds every violation in a grid.
   *
   * @throws IllegalArgumentException if the grid and the rules differ in size
   */
  public static Verdict validate(Grid grid, Rules rules) {
    return judge(grid, grid, rules, List.of(Rule.RANGE));
  }

  /**
   * Finds every violation in a grid, each given of the puzzle that it changed or erased included.
   *
   * @throws IllegalArgumentException if the grid, the puzzle and the rules differ in size
   */
  public static Verdict validate(Grid grid, Grid puzzle, Rules rules) {
    return judge(grid, puzzle, rules, List.of(Rule.RANGE, Rule.GIVEN));
  }

  private static Verdict judge(Grid grid, Grid puzzle, Rules rules, List<Rule> cellRules) {
    rules.checkFits(grid);
    rules.checkFits(puzzle);
    List<Rule> checked = new ArrayList<>(cellRules);
    List<Violation> violations = new ArrayList<>();
    findOutOfRange(grid, violations);
    findChangedGivens(grid, puzzle, violations);
    for (Unit unit : rules.units()) {
      if (unit.index == 0) checked.add(unit.rule);
      findRepeats(grid, unit, violations);
    }
    for (Unit unit : rules.units()) {
      if (unit.sum == Unit.NO_SUM) continue;
      if (!checked.contains(Rule.CAGE_SUM)) checked.add(Rule.CAGE_SUM);
      findWrongSum(grid, unit, violations);
    }
    return new Verdict(violations, grid.emptyCells(), checked);
  }

  private static void findOutOfRange(Grid grid, List<Violation> found) {
    int size = grid.size();
    for (int cell = 0; cell < size * size; cell++) {
      if (grid.at(cell) != Grid.EMPTY && grid.digitAt(cell) == 0) {
        found.add(new Violation.OutOfRange(Cell.at(cell, size), grid.at(cell), size));
      }
    }
  }

  private static void findChangedGivens(Grid grid, Grid puzzle, List<Violation> found) {
    int size = grid.size();
    for (int cell = 0; cell < size * size; cell++) {
      if (puzzle.at(cell) != Grid.EMPTY && puzzle.at(cell) != grid.at(cell)) {
        found.add(new Violation.ChangedGiven(Cell.at(cell, size), puzzle.at(cell), grid.at(cell)));
      }
    }
  }

  private static void findRepeats(Grid grid, Unit unit, List<Violation> found) {
    int seen = 0;
    int repeated = 0;
    for (int cell : unit.cells) {
      int digit = grid.digitAt(cell);
      repeated |= seen & digit;
      seen |= digit;
    }
    for (; repeated != 0; repeated &= repeated - 1) {
      int digit = Digits.lowest(repeated);
      List<Cell> holders = new ArrayList<>();
      for (int cell : unit.cells) {
        if (grid.at(cell) == digit) holders.add(Cell.at(cell, grid.size()));
      }
      found.add(new Violation.Repeat(unit.rule, unit.index, digit, holders));
    }
  }

  private static void findWrongSum(Grid grid, Unit cage, List<Violation> found) {
    int total = 0;
    boolean full = true;
    List<Cell> cells = new ArrayList<>();
    for (int cell : cage.cells) {
      cells.add(Cell.at(cell, grid.size()));
      if (grid.digitAt(cell) == 0) full = false;
      else total += grid.at(cell);
    }
    if (full ? total != cage.sum : total >= cage.sum) {
      found.add(new Violation.WrongSum(cage.index, cage.sum, total, full, cells));
    }
  }
}
