package sudoku.core;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.search.Digits;
import sudoku.search.ModelBuilder;
import sudoku.search.Relation;

/** A clue that is one relation, which holds for each of some pairs of cells. */
final class PairClue extends PlacedClue {
  private static final int[][] SIDES = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

  /** The cells of the first pair, then of the second, and so on. */
  private final int[] pairs;

  private final Relation relation;
  private final String need;

  private PairClue(Placement place, IntStream.Builder pairs, Relation relation, String need) {
    super(place);
    this.pairs = pairs.build().toArray();
    this.relation = relation;
    this.need = need;
  }

  /** Pairs each cell of a line with those up to {@code reach} steps after it. */
  static Constraint along(Placement place, int reach, Relation relation, String need) {
    int[] line = place.cells;
    IntStream.Builder pairs = IntStream.builder();
    for (int i = 0; i < line.length; i++) {
      for (int j = i + 1; j <= i + reach && j < line.length; j++)
        pairs.add(line[i]).add(line[j]);
    }
    return new PairClue(place, pairs, relation, need);
  }

  static Constraint mirrored(Placement place, String need) {
    int[] line = place.cells;
    IntStream.Builder pairs = IntStream.builder();
    for (int i = 0; i < line.length / 2; i++) pairs.add(line[i]).add(line[line.length - 1 - i]);
    return new PairClue(place, pairs, (a, b) -> a == b, need);
  }

  static Constraint copied(Placement place, String need) {
    int half = place.cells.length / 2;
    IntStream.Builder pairs = IntStream.builder();
    for (int i = 0; i < half; i++) pairs.add(place.cells[i]).add(place.cells[half + i]);
    return new PairClue(place, pairs, (a, b) -> a == b, need);
  }

  /** Pairs each cell with its neighbours that are not in the clue. */
  static Constraint withNeighbours(Placement place, Relation relation, String need) {
    BitSet own = new BitSet();
    for (int cell : place.cells) own.set(cell);
    IntStream.Builder pairs = IntStream.builder();
    for (int cell = own.nextSetBit(0); cell >= 0; cell = own.nextSetBit(cell + 1)) {
      for (int[] side : SIDES) {
        int neighbour = Layout.moved(cell, side[0], side[1], place.size);
        if (neighbour >= 0 && !own.get(neighbour)) pairs.add(cell).add(neighbour);
      }
    }
    return new PairClue(place, pairs, relation, need);
  }

  @Override
  @Nullable
  Violation violation(Grid grid) {
    IntStream.Builder clashing = null;
    boolean full = true;
    for (int i = 0; i < pairs.length; i += 2) {
      if (!grid.isFilled(pairs[i]) || !grid.isFilled(pairs[i + 1])) {
        full = false;
      } else if (!relation.holds(grid.at(pairs[i]), grid.at(pairs[i + 1]))) {
        if (clashing == null) clashing = IntStream.builder();
        clashing.add(pairs[i]).add(pairs[i + 1]);
      }
    }
    if (clashing != null) return broken(grid, clashing.build().toArray(), need);
    int stuck = full ? -1 : cellWithNoDigit(grid);
    if (stuck < 0) return null;
    int[] causes = filledAround(stuck, grid);
    String gap = "no digit for " + Cell.at(stuck, size) + ", since " + need;
    return causes.length == 0
        ? broken(cells, "has " + gap)
        : broken(causes, "has " + Wording.digitsAt(grid, causes) + ", which leaves " + gap);
  }

  /** Strikes out each digit of an empty cell that has no partner, until a cell has none; or -1. */
  private int cellWithNoDigit(Grid grid) {
    int[] options = new int[size * size];
    for (int cell : pairs) options[cell] = options(grid, cell);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = 0; i < pairs.length; i++) {
        int cell = pairs[i];
        if (grid.isFilled(cell)) continue;
        for (int left = options[cell]; left != 0; left &= left - 1) {
          int partners = pairs[i ^ 1] == cell ? left & -left : options[pairs[i ^ 1]];
          if (hasPartner(Digits.lowest(left), partners, i % 2 == 0)) continue;
          options[cell] &= ~(left & -left);
          changed = true;
        }
        if (options[cell] == 0) return cell;
      }
    }
    return -1;
  }

  private boolean hasPartner(int digit, int partners, boolean isFirst) {
    for (int left = partners; left != 0; left &= left - 1) {
      int partner = Digits.lowest(left);
      if (isFirst ? relation.holds(digit, partner) : relation.holds(partner, digit)) return true;
    }
    return false;
  }

  /** The filled cells that pairs lead to from an empty one, by way of other empty ones. */
  private int[] filledAround(int start, Grid grid) {
    boolean[] reached = new boolean[size * size];
    reached[start] = true;
    for (boolean grew = true; grew; ) {
      grew = false;
      for (int i = 0; i < pairs.length; i++) {
        if (!reached[pairs[i]] || grid.isFilled(pairs[i]) || reached[pairs[i ^ 1]]) continue;
        reached[pairs[i ^ 1]] = true;
        grew = true;
      }
    }
    return Arrays.stream(pairs)
        .filter(cell -> reached[cell] && grid.isFilled(cell))
        .distinct()
        .toArray();
  }

  @Override
  void tell(ModelBuilder model, Rules rules) {
    model.relate(pairs, relation);
  }
}
