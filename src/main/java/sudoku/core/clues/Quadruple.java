package sudoku.core.clues;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import sudoku.search.ModelBuilder;

/** A 2×2 block that holds some digits, each at least as often as it is listed. */
public final class Quadruple extends Meaning {
  private final List<Integer> digits;
  private final IntUnaryOperator areaOf;

  public Quadruple(Footprint place, List<Integer> digits) {
    super(place);
    this.digits = digits;
    areaOf = place.areaOf();
  }

  @Override
  @Nullable
  Breach breach(CellValues grid) {
    List<Integer> missing = new ArrayList<>(digits);
    int empty = 0;
    for (int cell : cells) {
      if (grid.isFilled(cell)) missing.remove(Integer.valueOf(grid.at(cell)));
      else empty++;
    }
    if (missing.size() <= empty) return null;
    return broken(grid, cells, need());
  }

  /** A digit can stand twice only on a diagonal of the block, and only across a region's border. */
  @Override
  @Nullable
  String whyImpossible() {
    int corner = Arrays.stream(cells).min().orElseThrow();
    int diagonals = 0;
    if (areaOf.applyAsInt(corner) != areaOf.applyAsInt(corner + size + 1)) diagonals++;
    if (areaOf.applyAsInt(corner + 1) != areaOf.applyAsInt(corner + size)) diagonals++;
    int repeats = digits.size() - new HashSet<>(digits).size();
    boolean hasOneThrice = digits.stream().anyMatch(d -> Collections.frequency(digits, d) > 2);
    if (repeats <= diagonals && !hasOneThrice) return null;
    return need() + ", which would repeat a digit in a row, column, box or region";
  }

  private String need() {
    return "must hold " + Wording.list(digits.stream().map(Wording::digit).toList(), "and");
  }

  @Override
  public void tell(ModelBuilder model) {
    model.require(cells, digits);
  }
}
