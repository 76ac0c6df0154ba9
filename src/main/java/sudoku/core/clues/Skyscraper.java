package sudoku.core.clues;

import org.jspecify.annotations.Nullable;
import sudoku.search.Automaton;
import sudoku.search.Digits;
import sudoku.search.ModelBuilder;

/** A row or column with a count of the digits that are greater than all before them. */
public final class Skyscraper extends Meaning {
  private final int seen;

  public Skyscraper(Footprint place, int seen) {
    super(place);
    this.seen = seen;
  }

  @Override
  @Nullable
  Breach breach(CellValues grid) {
    int counts = possibleCounts(grid);
    if ((counts & Digits.of(seen)) != 0) return null;
    String found = Wording.amount(Digits.lowest(counts), Digits.highest(counts));
    return broken(cells, from() + " must see " + seen + " of its digits but sees " + found);
  }

  /**
   * How many digits could be seen, as a set of {@link Digits}, which is an unbroken range. Going along
   * the line, {@code byTallest[t]} is the set of counts so far if the tallest digit so far is t.
   */
  private int possibleCounts(CellValues grid) {
    int[] byTallest = new int[size + 1];
    for (int digit = 1; digit <= size; digit++) {
      if (allows(grid, cells[0], digit)) byTallest[digit] = Digits.of(1);
    }
    for (int place = 1; place < size; place++) {
      int lowest = Digits.lowest(grid.optionsAt(cells[place]));
      int withLower = 0;
      for (int tallest = 1; tallest <= size; tallest++) {
        int ifHidden = lowest <= tallest ? byTallest[tallest] : 0;
        int ifSeen = allows(grid, cells[place], tallest) ? withLower << 1 : 0;
        withLower |= byTallest[tallest];
        byTallest[tallest] = ifHidden | ifSeen;
      }
    }
    int counts = 0;
    for (int some : byTallest) counts |= some;
    return counts;
  }

  @Override
  public void tell(ModelBuilder model) {
    model.accept(cells, new Skyline(size, seen));
  }

  /** The state is {@code count * (size + 1) + tallest}, of the digits so far, which all differ. */
  private record Skyline(int size, int seen) implements Automaton {
    @Override
    public int next(int state, int place, int digit) {
      int before = state % (size + 1);
      int count = state / (size + 1) + (digit > before ? 1 : 0);
      int tallest = Math.max(before, digit);
      boolean canDiffer = digit != before && tallest > place;
      boolean canTally = tallest == size ? count == seen : count < seen;
      return canDiffer && canTally ? count * (size + 1) + tallest : REJECT;
    }
  }
}
