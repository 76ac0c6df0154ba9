package sudoku.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;

/**
 * A size and a variant. Start from a factory method and add to it:
 *
 * <pre>{@code
 * Rules.ofSize(6).withDiagonals().withCage(3, List.of(new Cell(0, 0), new Cell(0, 1)))
 * }</pre>
 *
 * Rules that make no sense throw {@link InvalidRulesException}.
 *
 * <p>Two are equal if they have the same parts. The order of the cages counts, as do those of the
 * extra regions and of the clues, because a violation names one by its index.
 */
@SuppressWarnings("EnumOrdinal") // As an index that never leaves this class.
public final class Rules {
  /** The least size. */
  public static final int MIN_SIZE = 4;

  /** The greatest size. */
  public static final int MAX_SIZE = 25;

  private static final Rule[] ALL_RULES = Rule.values();
  private static final Constraint[][] NO_EXTRAS = new Constraint[ALL_RULES.length][0];
  private static final Rules CLASSIC = new Rules(Layout.ofBoxes(3, 3));

  final Layout layout;

  private final int size;

  /** What a variant adds to the layout, by rule and then by index: the order of violations. */
  private final Constraint[][] extras;

  private final List<Clue> clues;

  /** For each cell, whether it is in a cage. */
  private final boolean[] caged;

  /** The rules of a layout, with no extras. */
  Rules(Layout layout) {
    this(layout, NO_EXTRAS, List.of(), new boolean[layout.size * layout.size]);
  }

  private Rules(Layout layout, Constraint[][] extras, List<Clue> clues, boolean[] caged) {
    this.layout = layout;
    this.extras = extras;
    this.clues = clues;
    this.caged = caged;
    size = layout.size;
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
    return rows == 3 && cols == 3 ? CLASSIC : new Rules(Layout.ofBoxes(rows, cols));
  }

  /**
   * {@return a jigsaw}
   *
   * @param labels N rows of N labels, where cells with equal labels make a region
   */
  public static Rules ofRegions(int[][] labels) {
    return new Rules(Layout.ofRegions(labels));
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
      if (caged[cell]) {
        Cell shared = Cell.at(cell, size);
        throw new InvalidRulesException(
            "Two cages share " + shared + "; cages may not overlap.", cells.indexOf(shared));
      }
      moreCaged[cell] = true;
    }
    return new Rules(layout, with(cage).extras, clues, moreCaged);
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
    Constraint[][] more = with(PlacedClue.of(placement)).extras;
    Clue[] moreClues = clues.toArray(new Clue[clues.size() + 1]);
    moreClues[clues.size()] = placement.finish();
    return new Rules(layout, more, Arrays.asList(moreClues), caged);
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
   * {@return the clues in a standard form, for comparing puzzles} They allow just the grids that
   * {@link #clues} allow. The list is the same in whatever order the clues were added, from whichever
   * end a line was drawn if that has no meaning, and whether two odd cells are one clue or two.
   */
  public List<Clue> canonicalClues() {
    return CanonicalClues.of(clues);
  }

  /**
   * {@return whether these rules have any unit, clue or grid-wide rule of a kind}
   *
   * @param rule the kind
   */
  public boolean has(Rule rule) {
    return rule == Rule.ROW
        || rule == Rule.COLUMN
        || rule == layout.areaRule
        || extras[rule.ordinal()].length > 0;
  }

  @Override
  public boolean equals(Object other) {
    if (other == this) return true;
    if (!(other instanceof Rules rules) || !layout.equals(rules.layout)) return false;
    for (int i = 0; i < extras.length; i++) {
      if (!Constraint.samePlaces(extras[i], rules.extras[i])) return false;
    }
    return sums().equals(rules.sums()) && clues.equals(rules.clues);
  }

  @Override
  public int hashCode() {
    int hash = layout.hashCode();
    for (Constraint extra : extras()) {
      hash = 31 * (31 * hash + extra.rule.ordinal()) + Arrays.hashCode(extra.cells);
    }
    // Not Clue.hashCode: the first use of a record's would cost a cold start milliseconds.
    for (Clue clue : clues)
      hash = 31 * (31 * hash + clue.value().hashCode()) + clue.digits().hashCode();
    return 31 * hash + sums().hashCode();
  }

  /** Such as {@code Rules[6×6, boxes 2×3, falling diagonal, cage [r1c1, r1c2] = 3, antiKing]}. */
  @Override
  public String toString() {
    StringJoiner parts = new StringJoiner(", ", "Rules[", "]").add(size + "×" + size);
    parts.add(box()
        .map(box -> "boxes " + box.rows() + "×" + box.cols())
        .orElseGet(() -> "regions " + Arrays.deepToString(regions())));
    if (hasFallingDiagonal()) parts.add("falling diagonal");
    if (hasRisingDiagonal()) parts.add("rising diagonal");
    for (List<Cell> region : extraRegions()) parts.add("extra region " + region);
    for (Cage cage : cages()) {
      String sum = cage.sum().isPresent() ? " = " + cage.sum().getAsInt() : "";
      parts.add("cage " + cage.cells() + sum);
    }
    for (Rule rule : inForce()) {
      if (rule.isGridWide()) parts.add(rule.id());
    }
    for (Clue clue : clues) parts.add(clue.toString());
    return parts.toString();
  }

  private List<Integer> sums() {
    List<Integer> sums = new ArrayList<>();
    for (Constraint cage : all(Rule.CAGE_SUM)) sums.add(((CageSum) cage).sum);
    return sums;
  }

  /** The cells of a box or region. */
  int[] area(int index) {
    return layout.areas[index].cells;
  }

  /** The extras of one kind. */
  List<Constraint> all(Rule rule) {
    return Arrays.asList(extras[rule.ordinal()]);
  }

  /** All that a variant adds to the layout: diagonals, extra regions, cages, clues and so on. */
  List<Constraint> extras() {
    List<Constraint> all = new ArrayList<>();
    for (Constraint[] ofOneRule : extras) {
      for (Constraint extra : ofOneRule) all.add(extra);
    }
    return all;
  }

  /** Each rule that these rules {@linkplain #has have}, in the order of a verdict. */
  List<Rule> inForce() {
    List<Rule> inForce = new ArrayList<>();
    for (Rule rule : ALL_RULES) {
      if (has(rule)) inForce.add(rule);
    }
    return inForce;
  }

  void checkFits(Grid grid) {
    if (grid.size() != size) {
      throw new IllegalArgumentException(
          "The grid has size " + grid.size() + ", but the rules have size " + size + ".");
    }
  }

  private Rules withDiagonal(int index, int first, int step) {
    int[] cells = new int[size];
    for (int i = 0; i < size; i++) cells[i] = first + i * step;
    return with(new Unit(Rule.DIAGONAL, index, cells));
  }

  private Rules with(Constraint extra) {
    Constraint[] earlier = extras[extra.rule.ordinal()];
    Constraint[] ofItsRule = Arrays.copyOf(earlier, earlier.length + 1);
    int place = earlier.length;
    for (; place > 0 && earlier[place - 1].index > extra.index; place--)
      ofItsRule[place] = earlier[place - 1];
    ofItsRule[place] = extra;
    Constraint[][] more = Arrays.copyOf(extras, extras.length);
    more[extra.rule.ordinal()] = ofItsRule;
    return new Rules(layout, more, clues, caged);
  }

  private Constraint nextUnit(Rule rule, List<Cell> cells, int fewest) {
    return Unit.of(rule, all(rule).size(), cells, fewest, size);
  }
}
