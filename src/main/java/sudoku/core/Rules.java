package sudoku.core;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import sudoku.search.Model;

/**
 * A size and a variant. Start from a factory method and add to it:
 *
 * <pre>{@code
 * Rules.ofSize(6).withDiagonals().withCage(3, List.of(new Cell(0, 0), new Cell(0, 1)))
 * }</pre>
 *
 * Rules that make no sense throw {@link InvalidRulesException}.
 */
@SuppressWarnings("EnumOrdinal") // As an index that never leaves this class.
public final class Rules {
  /** The least size. */
  public static final int MIN_SIZE = 4;

  /** The greatest size. */
  public static final int MAX_SIZE = 25;

  private static final Rules CLASSIC = withAreas(Rule.BOX, Layout.tiles(3, 3));

  private final int size;

  /** By rule, then by index: the order in which violations are reported. */
  final Constraint[][] constraints;

  private final List<Clue> clues;

  /** For each cell, whether it is in a cage. */
  private final boolean[] caged;

  /** What the search makes of these rules, once it is asked to. */
  volatile @Nullable SoftReference<Model> model;

  private Rules(int size, Constraint[][] constraints, List<Clue> clues, boolean[] caged) {
    this.size = size;
    this.constraints = constraints;
    this.clues = clues;
    this.caged = caged;
  }

  /** {@return 9×9, with 3×3 boxes} */
  public static Rules classic() {
    return CLASSIC;
  }

  /**
   * {@return the squarest boxes that are not taller than wide} They are 2×3 for 6, and 3×4 for 12.
   *
   * @param size the length of a side, which may not be prime
   */
  public static Rules ofSize(int size) {
    Layout.checkSize(size);
    for (int rows = (int) Math.sqrt(size); rows > 1; rows--) {
      if (size % rows == 0) return ofBoxes(rows, size / rows);
    }
    throw new InvalidRulesException(
        "No boxes fit a grid of size " + size + ", which is prime. Give it regions.");
  }

  /**
   * {@return boxes of the given shape} The size is the number of cells in one.
   *
   * @param rows a box's height
   * @param cols a box's width
   */
  public static Rules ofBoxes(int rows, int cols) {
    if (rows < 2 || cols < 2) {
      throw new InvalidRulesException(
          "The box is " + rows + "×" + cols + "; it needs at least 2 rows and 2 columns.");
    }
    Layout.checkSize((long) rows * cols);
    return rows == 3 && cols == 3 ? CLASSIC : withAreas(Rule.BOX, Layout.tiles(rows, cols));
  }

  /**
   * {@return a jigsaw}
   *
   * @param labels N rows of N labels, where cells with equal labels make a region
   */
  public static Rules ofRegions(int[][] labels) {
    return withAreas(Rule.REGION, Layout.regions(labels));
  }

  /** {@return these rules with both long diagonals as units} */
  public Rules withDiagonals() {
    return withFallingDiagonal().withRisingDiagonal();
  }

  /** {@return these rules with the diagonal from the top left as a unit} */
  public Rules withFallingDiagonal() {
    return hasFallingDiagonal() ? this : withDiagonal(0, 0, size + 1);
  }

  /** {@return these rules with the diagonal from the bottom left as a unit} */
  public Rules withRisingDiagonal() {
    return hasRisingDiagonal() ? this : withDiagonal(1, size - 1, size - 1);
  }

  /**
   * {@return these rules with one more unit}
   *
   * @param cells from 2 to N cells
   */
  public Rules withExtraRegion(List<Cell> cells) {
    return with(nextUnit(Rule.EXTRA_REGION, cells, 2));
  }

  /**
   * {@return these rules with a cage that has no sum}
   *
   * @param cells up to N cells that are in no other cage
   */
  public Rules withCage(List<Cell> cells) {
    Constraint cage = nextUnit(Rule.CAGE, cells, 1);
    boolean[] moreCaged = caged.clone();
    for (int cell : cage.cells) {
      if (caged[cell]) throw overlap(cage.index, cells);
      moreCaged[cell] = true;
    }
    return new Rules(size, with(cage).constraints, clues, moreCaged);
  }

  /**
   * {@return these rules with a cage that has a sum}
   *
   * @param sum what its digits total
   * @param cells up to N cells that are in no other cage
   */
  public Rules withCage(int sum, List<Cell> cells) {
    Rules rules = withCage(cells);
    List<Constraint> cages = rules.all(Rule.CAGE);
    return rules.with(CageSum.of(cages.get(cages.size() - 1), sum, size));
  }

  /**
   * {@return these rules with one that applies all over the grid}
   *
   * @param rule one that {@linkplain Rule#isGridWide is grid-wide}, such as {@link Rule#ANTI_KNIGHT}
   */
  public Rules withGridWide(Rule rule) {
    if (rule.isGridWide() && has(rule)) return this;
    Rules rules = this;
    for (Constraint constraint : GridWide.of(rule, this)) rules = rules.with(constraint);
    return rules;
  }

  /**
   * {@return these rules with one more clue}
   *
   * @param clue a clue that fits this grid. One that merely cannot hold is no error
   */
  public Rules withClue(Clue clue) {
    Placement placement = new Placement(clue, clues.size(), this);
    Constraint[][] more = with(ClueTypes.place(placement)).constraints;
    Clue[] moreClues = clues.toArray(new Clue[clues.size() + 1]);
    moreClues[clues.size()] = placement.finish();
    return new Rules(size, more, Arrays.asList(moreClues), caged);
  }

  /** {@return the length of a side, which is also the highest digit} */
  public int size() {
    return size;
  }

  /** {@return the shape of the boxes, unless this is a jigsaw} */
  public Optional<Box> box() {
    if (!has(Rule.BOX)) return Optional.empty();
    int last = area(0)[size - 1];
    return Optional.of(new Box(last / size + 1, last % size + 1));
  }

  /** {@return for each cell, row by row, the index of its box or region} */
  public int[][] regions() {
    int[][] labels = new int[size][size];
    for (int index = 0; index < size; index++) {
      for (int cell : area(index)) labels[cell / size][cell % size] = index;
    }
    return labels;
  }

  /** {@return whether the diagonal from the top left is a unit} */
  public boolean hasFallingDiagonal() {
    return has(Rule.DIAGONAL) && all(Rule.DIAGONAL).get(0).index == 0;
  }

  /** {@return whether the diagonal from the bottom left is a unit} */
  public boolean hasRisingDiagonal() {
    return all(Rule.DIAGONAL).size() > (hasFallingDiagonal() ? 1 : 0);
  }

  /** {@return the cells of each extra region, in reading order} */
  public List<List<Cell>> extraRegions() {
    List<List<Cell>> regions = new ArrayList<>();
    for (Constraint unit : all(Rule.EXTRA_REGION)) regions.add(Cell.at(unit.cells, size));
    return regions;
  }

  /** {@return the cages, in the order in which they were added} */
  public List<Cage> cages() {
    List<Cage> cages = new ArrayList<>();
    for (Constraint unit : all(Rule.CAGE)) {
      cages.add(new Cage(Cell.at(unit.cells, size), OptionalInt.empty()));
    }
    for (Constraint sum : all(Rule.CAGE_SUM)) {
      cages.set(sum.index, new Cage(Cell.at(sum.cells, size), OptionalInt.of(((CageSum) sum).sum)));
    }
    return cages;
  }

  /** {@return the clues, in the order in which they were added, with their defaults filled in} */
  public List<Clue> clues() {
    return List.copyOf(clues);
  }

  /**
   * {@return whether these rules have any unit, clue or grid-wide rule of a kind}
   *
   * @param rule the kind
   */
  public boolean has(Rule rule) {
    return constraints[rule.ordinal()].length > 0;
  }

  /** The cells of a box or region. */
  int[] area(int index) {
    return all(has(Rule.BOX) ? Rule.BOX : Rule.REGION).get(index).cells;
  }

  /** The cells of the box or region that a cell is in. */
  int[] areaOf(int cell) {
    int index = 0;
    while (Arrays.binarySearch(area(index), cell) < 0) index++;
    return area(index);
  }

  List<Constraint> all(Rule rule) {
    return Arrays.asList(constraints[rule.ordinal()]);
  }

  void checkFits(Grid grid) {
    if (grid.size() != size) {
      throw new IllegalArgumentException(
          "The grid has size " + grid.size() + ", but the rules have size " + size + ".");
    }
  }

  private static Rules withAreas(Rule rule, int[][] areas) {
    int size = areas.length;
    Constraint[][] units = new Constraint[Rule.values().length][0];
    units[Rule.ROW.ordinal()] = units(Rule.ROW, Layout.tiles(1, size));
    units[Rule.COLUMN.ordinal()] = units(Rule.COLUMN, Layout.tiles(size, 1));
    units[rule.ordinal()] = units(rule, areas);
    return new Rules(size, units, List.of(), new boolean[size * size]);
  }

  private static Constraint[] units(Rule rule, int[][] cells) {
    Constraint[] units = new Constraint[cells.length];
    for (int i = 0; i < units.length; i++) units[i] = new Unit(rule, i, cells[i]);
    return units;
  }

  private Rules withDiagonal(int index, int first, int step) {
    int[] cells = new int[size];
    for (int i = 0; i < size; i++) cells[i] = first + i * step;
    return with(new Unit(Rule.DIAGONAL, index, cells));
  }

  private Rules with(Constraint constraint) {
    Constraint[] others = constraints[constraint.rule.ordinal()];
    Constraint[] alike = new Constraint[others.length + 1];
    int place = others.length;
    for (; place > 0 && others[place - 1].index > constraint.index; place--)
      alike[place] = others[place - 1];
    System.arraycopy(others, 0, alike, 0, place);
    alike[place] = constraint;
    Constraint[][] more = constraints.clone();
    more[constraint.rule.ordinal()] = alike;
    return new Rules(size, more, clues, caged);
  }

  private InvalidRulesException overlap(int index, List<Cell> cells) {
    for (Constraint other : all(Rule.CAGE)) {
      for (Cell cell : Cell.at(other.cells, size)) {
        if (!cells.contains(cell)) continue;
        return new InvalidRulesException(
            Rule.CAGE.unitName(index) + " shares " + cell + " with cage " + (other.index + 1)
                + "; cages may not overlap.",
            cells.indexOf(cell));
      }
    }
    throw new IllegalStateException("No cage has any of these cells.");
  }

  private Constraint nextUnit(Rule rule, List<Cell> cells, int fewest) {
    int index = all(rule).size();
    String name = rule.unitName(index);
    if (cells.size() < fewest || cells.size() > size) {
      throw new InvalidRulesException(
          name + " needs " + fewest + " to " + size + " cells; it has " + cells.size() + ".");
    }
    int[] positions = Cell.positions(cells, size, name);
    for (int i = 0; i < positions.length; i++) {
      for (int earlier = 0; earlier < i; earlier++) {
        if (positions[earlier] == positions[i]) {
          throw new InvalidRulesException(name + " lists " + cells.get(i) + " twice.", i);
        }
      }
    }
    Arrays.sort(positions);
    return new Unit(rule, index, positions);
  }
}
