package sudoku.core.clues;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.search.Automaton;
import sudoku.search.ModelBuilder;

/** Cells whose digits say where in a row or column some digit stands. */
public final class Indexer extends Meaning {
  /** If the cell {@code pointer} of the line holds X, the Xth cell of the line holds {@code digit}. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Lookup(int pointer, int[] line, int digit) {}

  private final List<Lookup> lookups;

  private Indexer(Footprint place, int[] pointers, IntFunction<Lookup> lookup) {
    super(place);
    lookups = Arrays.stream(pointers).distinct().mapToObj(lookup).toList();
  }

  /** The first cell of a row or column says where in it the digit stands. */
  public static Meaning numberedRoom(Footprint place, int digit) {
    return new Indexer(
        place, new int[] {place.cells()[0]}, cell -> new Lookup(cell, place.cells(), digit));
  }

  /** A cell in row R says in which row of its column R stands. */
  public static Meaning ofRows(Footprint place) {
    int size = place.size();
    return new Indexer(
        place,
        place.cells(),
        cell -> new Lookup(cell, Positions.columnOf(cell, size), cell / size + 1));
  }

  /** A cell in column C says in which column of its row C stands. */
  public static Meaning ofColumns(Footprint place) {
    int size = place.size();
    return new Indexer(
        place,
        place.cells(),
        cell -> new Lookup(cell, Positions.rowOf(cell, size), cell % size + 1));
  }

  /** Names the cells of every lookup that fails, and explains the first. */
  @Override
  @Nullable
  Breach breach(CellValues grid) {
    List<Lookup> failed =
        lookups.stream().filter(lookup -> !canHold(lookup, grid)).toList();
    if (failed.isEmpty()) return null;
    int[] atFault =
        failed.stream().flatMapToInt(lookup -> cellsAtFault(lookup, grid)).toArray();
    return broken(atFault, complaint(failed.get(0), grid));
  }

  private boolean canHold(Lookup lookup, CellValues grid) {
    for (int x = 1; x <= size; x++) {
      int target = lookup.line[x - 1];
      boolean fits =
          target == lookup.pointer ? x == lookup.digit : allows(grid, target, lookup.digit);
      if (fits && allows(grid, lookup.pointer, x)) return true;
    }
    return false;
  }

  private static IntStream cellsAtFault(Lookup lookup, CellValues grid) {
    if (!grid.isFilled(lookup.pointer)) return Arrays.stream(lookup.line);
    return IntStream.of(lookup.pointer, lookup.line[grid.at(lookup.pointer) - 1]);
  }

  private String complaint(Lookup lookup, CellValues grid) {
    String digit =
        lookup.digit <= size ? Wording.digit(lookup.digit) : Integer.toString(lookup.digit);
    if (!grid.isFilled(lookup.pointer)) {
      return "has no digit for " + Positions.name(lookup.pointer, size)
          + ", since no cell that it could point to can hold " + digit;
    }
    int target = lookup.line[grid.at(lookup.pointer) - 1];
    String found = grid.isFilled(target)
        ? " but holds " + Wording.digit(grid.at(target))
        : ", which it cannot";
    return "has " + Wording.digitsAt(grid, lookup.pointer) + ", so " + Positions.name(target, size)
        + " must hold " + digit + found;
  }

  @Override
  public void tell(ModelBuilder model) {
    for (Lookup lookup : lookups) {
      int[] read = IntStream.concat(IntStream.of(lookup.pointer), Arrays.stream(lookup.line))
          .toArray();
      model.accept(read, new Element(lookup.digit));
    }
  }

  /**
   * Reads X and then a line, in which the Xth cell and no other holds the wanted digit. The state is
   * X until that cell is read, and then 0.
   */
  private record Element(int wanted) implements Automaton {
    @Override
    public int next(int state, int place, int digit) {
      if (place == 0) return digit;
      if (place == state) return digit == wanted ? 0 : REJECT;
      return digit == wanted ? REJECT : state;
    }
  }
}
