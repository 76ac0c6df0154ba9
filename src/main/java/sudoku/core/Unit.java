package sudoku.core;

import java.util.ArrayList;
import java.util.List;
import sudoku.search.ModelBuilder;

/** Cells, in ascending order, that must hold different digits. */
final class Unit extends Constraint {
  Unit(Rule rule, int index, int[] cells) {
    super(rule, index, cells);
  }

  @Override
  void check(Grid grid, Rules rules, List<Violation> found) {
    int seen = 0;
    int repeated = 0;
    for (int cell : cells) {
      int digit = grid.digitAt(cell);
      repeated |= seen & digit;
      seen |= digit;
    }
    for (; repeated != 0; repeated &= repeated - 1) {
      int digit = Integer.numberOfTrailingZeros(repeated) + 1;
      List<Cell> holders = new ArrayList<>();
      for (int cell : cells) {
        if (grid.at(cell) == digit) holders.add(Cell.at(cell, grid.size()));
      }
      found.add(new Violation.Repeat(rule, index, digit, holders));
    }
  }

  @Override
  void tell(ModelBuilder model, Rules rules) {
    model.differ(cells);
  }
}
