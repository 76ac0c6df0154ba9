package sudoku.core.clues;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sudoku.search.Automaton;
import sudoku.search.Digits;
import sudoku.search.ModelBuilder;

/** A line whose ends are far apart, and whose inner digits are each below both ends or above both. */
public final class Lockout extends Meaning {
  private final int gap;
  private final int first;
  private final int last;
  private final int[] inner;

  public Lockout(Footprint place, int gap) {
    super(place);
    this.gap = gap;
    first = cells[0];
    last = cells[cells.length - 1];
    inner = Arrays.copyOfRange(cells, 1, cells.length - 1);
  }

  @Override
  @Nullable
  Breach breach(CellValues grid) {
    if (canHold(grid, inner)) return null;
    String need = "its ends, " + Positions.name(first, size) + " and " + Positions.name(last, size)
        + ", must differ by " + gap + " or more";
    if (!canHold(grid)) return broken(grid, new int[] {first, last}, need);
    boolean hasBothEnds = grid.isFilled(first) && grid.isFilled(last);
    int[] atFault = Arrays.stream(cells)
        .filter(cell -> hasBothEnds ? !canHold(grid, cell) : grid.isFilled(cell))
        .toArray();
    return broken(
        grid,
        atFault.length > 0 ? atFault : cells,
        need + ", and each inner digit must be below both or above both");
  }

  /** Whether the ends can hold digits that are far enough apart and lock none of these cells out. */
  private boolean canHold(CellValues grid, int... others) {
    int[] options = Arrays.stream(others).map(grid::optionsAt).distinct().toArray();
    for (int a = 1; a <= size; a++) {
      for (int b = 1; b <= size; b++) {
        if (!allows(grid, first, a) || !allows(grid, last, b) || Math.abs(a - b) < gap) continue;
        int lockedOut = Digits.range(Math.min(a, b), Math.max(a, b));
        if (Arrays.stream(options).allMatch(digits -> (digits & ~lockedOut) != 0)) return true;
      }
    }
    return false;
  }

  @Override
  public void tell(ModelBuilder model) {
    model.relate(new int[] {first, last}, (a, b) -> Math.abs(a - b) >= gap);
    for (int cell : inner) model.accept(new int[] {first, cell, last}, new Outside(size, gap));
  }

  /** Reads an end, an inner digit and the other end. The state is first a digit, and then a set. */
  private record Outside(int size, int gap) implements Automaton {
    @Override
    public int next(int state, int place, int digit) {
      return switch (place) {
        case 0 -> digit;
        case 1 -> digit == state ? REJECT : otherEnds(state, digit);
        default -> (state & Digits.of(digit)) == 0 ? REJECT : 0;
      };
    }

    /** The digits that are far enough from one end, and on its side of an inner digit. */
    private int otherEnds(int end, int inner) {
      int sameSide = end < inner ? Digits.upTo(inner - 1) : Digits.range(inner + 1, size);
      int reach = Math.min(gap, size) - 1;
      return sameSide & ~Digits.range(end - reach, end + reach);
    }
  }
}
