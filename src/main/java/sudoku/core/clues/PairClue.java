package sudoku.core.clues;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.search.ModelBuilder;
import sudoku.search.Relation;

/** A clue that asks the same of each of some pairs of cells. On a thermometer, that is a &lt; b. */
public final class PairClue extends Meaning {
  private static final int[][] SIDES = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

  /** The two cells of the first pair, then those of the second, and so on. */
  private final int[] pairs;

  private final Relation relation;
  private final String need;

  private final boolean isOnAnEdge;

  private PairClue(Footprint place, int[] pairs, Relation relation, String need) {
    this(place, pairs, relation, need, false);
  }

  private PairClue(
      Footprint place, int[] pairs, Relation relation, String need, boolean isOnAnEdge) {
    super(place);
    this.isOnAnEdge = isOnAnEdge;
    this.pairs = pairs;
    this.relation = relation;
    this.need = need;
  }

  /** Pairs two cells that share a side. */
  public static Meaning onEdge(Footprint place, Relation relation, String need) {
    return new PairClue(place, place.cells(), relation, need, true);
  }

  /** Pairs each cell of a line with the next. */
  public static Meaning along(Footprint place, Relation relation, String need) {
    return new PairClue(place, apart(place.cells(), 1), relation, need);
  }

  /** Pairs each cell of the first half with its copy in the second. */
  public static Meaning copied(Footprint place, String need) {
    return new PairClue(
        place, apart(place.cells(), place.cells().length / 2), (a, b) -> a == b, need);
  }

  /** Pairs the first cell with the last, the second with the last but one, and so on. */
  public static Meaning mirrored(Footprint place, String need) {
    int[] line = place.cells();
    int[] pairs = IntStream.range(0, line.length / 2)
        .flatMap(i -> IntStream.of(line[i], line[line.length - 1 - i]))
        .toArray();
    return new PairClue(place, pairs, (a, b) -> a == b, need);
  }

  /** The pairs of a line's cells that are so many steps apart. */
  static int[] apart(int[] line, int steps) {
    int[] pairs = new int[2 * Math.max(0, line.length - steps)];
    for (int i = 0; i + steps < line.length; i++) {
      pairs[2 * i] = line[i];
      pairs[2 * i + 1] = line[i + steps];
    }
    return pairs;
  }

  /** Pairs each cell with its neighbours that are not in the clue. */
  public static Meaning withNeighbours(Footprint place, Relation relation, String need) {
    BitSet own = new BitSet();
    for (int cell : place.cells()) own.set(cell);
    IntStream.Builder pairs = IntStream.builder();
    for (int cell = own.nextSetBit(0); cell >= 0; cell = own.nextSetBit(cell + 1)) {
      for (int[] side : SIDES) {
        int neighbour = Positions.moved(cell, side[0], side[1], place.size());
        if (neighbour >= 0 && !own.get(neighbour)) pairs.add(cell).add(neighbour);
      }
    }
    return new PairClue(place, pairs.build().toArray(), relation, need);
  }

  @Override
  @Nullable
  Breach breach(CellValues grid) {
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
    return full ? null : lackOfRoom(grid);
  }

  /** The breach if the filled cells leave no digit for an empty one. */
  private @Nullable Breach lackOfRoom(CellValues grid) {
    ArcConsistency arcs = new ArcConsistency(grid, pairs, relation);
    int stuck = arcs.cellWithNoDigit();
    if (stuck < 0) return null;
    int[] causes = arcs.filledAround(stuck);
    String gap = "no digit for " + Positions.name(stuck, size) + ", since " + need;
    return causes.length == 0
        ? broken(cells, "has " + gap)
        : broken(causes, "has " + Wording.digitsAt(grid, causes) + ", which leaves " + gap);
  }

  /** A dot, an X or a V joins two cells of a row or column, which cannot be equal. */
  @Override
  @Nullable
  String whyImpossible() {
    if (!isOnAnEdge) return null;
    for (int a = 1; a <= size; a++) {
      for (int b = 1; b <= size; b++) {
        if (a != b && relation.holds(a, b)) return null;
      }
    }
    return "would repeat a digit in a row or column, since " + need;
  }

  @Override
  public void tell(ModelBuilder model) {
    model.relate(pairs, relation);
  }
}
