package sudoku.links.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import sudoku.core.Cell;
import sudoku.core.Clue;
import sudoku.core.Grid;
import sudoku.core.InvalidRulesException;
import sudoku.core.Rule;
import sudoku.core.Rules;
import sudoku.links.data.Node;
import sudoku.links.data.Refusals;
import sudoku.links.drawings.Drawing.Subject;
import sudoku.links.drawings.Shape.Point;
import sudoku.problem.RuleLimits;

/**
 * Collects the rules of a link, whatever its format. It keeps them within the limits, tells a slip by
 * its cell, and passes over a mark that was left unfinished in the editor, such as a line of one cell.
 */
public final class RulesBuilder {
  private static final int LONGEST_BULB = 3;

  public final Places places;

  private final List<Subject> added = new ArrayList<>();
  private final List<Point> emptyCircles = new ArrayList<>();
  private Rules rules;
  private int cages;
  private int extraRegions;
  private int clues;
  private int clueCells;
  private boolean hasUnreadDrawings;

  /** Starts from boxes or regions. */
  public RulesBuilder(Rules layout) {
    rules = layout;
    places = new Places(layout.size());
  }

  /** A jigsaw, from the region of each position in reading order. */
  public static Rules jigsaw(int size, IntUnaryOperator regionAt) {
    try {
      return Rules.ofRegions(rows(size, regionAt));
    } catch (InvalidRulesException e) {
      throw Refusals.slipOrUnsupported(String.valueOf(e.getMessage()));
    }
  }

  public void addGridWide(Rule rule) {
    rules = rules.withGridWide(rule);
  }

  public void addFallingDiagonal() {
    add(Rule.DIAGONAL, 0, rules::withFallingDiagonal);
  }

  public void addRisingDiagonal() {
    add(Rule.DIAGONAL, 1, rules::withRisingDiagonal);
  }

  /** A sum that is absent or 0 is no sum. */
  public void addCage(List<Cell> cells, Node sum) {
    if (cells.isEmpty()) return;
    int total = sum.called(cageName(cells)).numberOr(0);
    add(
        Rule.CAGE,
        cages++,
        () -> total == 0 ? rules.withCage(cells) : rules.withCage(total, cells));
  }

  /** A cage goes by the cell in which its sum is printed. */
  public static String cageName(List<Cell> cells) {
    return "cage at " + Collections.min(cells, Places.READING_ORDER);
  }

  public void addExtraRegion(List<Cell> cells) {
    if (cells.size() < 2) return;
    if (extraRegions == RuleLimits.EXTRA_REGIONS) {
      throw Refusals.unsupported("The puzzle has more than " + extraRegions + " extra regions");
    }
    add(Rule.EXTRA_REGION, extraRegions++, () -> rules.withExtraRegion(cells));
  }

  /** Adds a clue on any cells, unless there are none. */
  public void addCells(Rule type, List<Cell> cells) {
    if (!cells.isEmpty()) addClue(Clue.of(type, cells));
  }

  /** Adds a clue on a line, unless that is too short to mean anything. */
  public void addLine(Rule type, List<Cell> line, OptionalInt value) {
    int fewest = type == Rule.BETWEEN || type == Rule.DOUBLE_ARROW ? 3 : 2;
    if (line.size() >= fewest) addClue(type, line, value);
  }

  /** Adds an arrow for each line. A line starts in the bulb, and that cell is not added up. */
  public void addArrows(List<Cell> bulb, List<List<Cell>> lines) {
    List<List<Cell>> arrows = lines.stream().filter(line -> line.size() > 1).toList();
    if (arrows.isEmpty()) {
      for (Cell cell : bulb) emptyCircles.add(Point.middleOf(cell));
    } else if (bulb.size() > LONGEST_BULB) {
      throw Refusals.unsupported(
          "The " + name(Rule.ARROW, bulb.get(0)) + " has a bulb of " + bulb.size() + " cells");
    }
    for (List<Cell> line : arrows) addClue(Clue.arrow(bulb, line.subList(1, line.size())));
  }

  public void addQuadruple(List<Cell> block, Node digits) {
    if (digits.isPresent()) addClue(Clue.quadruple(block, digits.numbers()));
    else if (!block.isEmpty()) emptyCircles.add(Point.middleOf(block));
  }

  /** Adds a clue whose number stands outside the grid, and applies to the cells that it faces. */
  public void addOutside(Rule type, Cell outside, List<Cell> faced, Node value) {
    String name = name(type, outside);
    if (faced.isEmpty()) throw Refusals.slip("The " + name + " does not point into the grid.");
    addClue(Clue.of(type, faced, value.called(name).number()));
  }

  public void addClue(Rule type, List<Cell> cells, OptionalInt value) {
    addClue(new Clue(type, cells, value, List.of(), OptionalInt.empty()));
  }

  public void addClue(Clue clue) {
    clueCells += clue.cells().size();
    RuleLimits.checkSoFar(clues + 1, clueCells);
    add(clue.type(), clues++, () -> withClue(clue));
  }

  /** The core calls a clue "The arrow". A setter has many, so this adds which: "The arrow at r1c1". */
  private Rules withClue(Clue clue) {
    try {
      return rules.withClue(clue);
    } catch (InvalidRulesException e) {
      String noun = clue.type().noun();
      String name =
          clue.cells().isEmpty() ? noun : name(clue.type(), clue.cells().get(0));
      throw Refusals.slip(String.valueOf(e.getMessage()).replace("The " + noun, "The " + name));
    }
  }

  /** What a message calls a clue: "thermometer at r1c1". */
  public String name(Rule type, Cell place) {
    return type.noun() + " at " + places.nearest(place);
  }

  private void add(Rule rule, int index, Supplier<Rules> withIt) {
    try {
      rules = withIt.get();
    } catch (InvalidRulesException e) {
      throw Refusals.slip(String.valueOf(e.getMessage()));
    }
    added.add(new Subject(rule, index));
  }

  /** Runs a step, and gives the diagonals, cages, extra regions and clues that it added. */
  public List<Subject> addedBy(Runnable step) {
    int before = added.size();
    step.run();
    return List.copyOf(added.subList(before, added.size()));
  }

  /** Notes a drawing that may stand for a rule which only the puzzle's text has. */
  public void noteUnreadDrawing() {
    hasUnreadDrawings = true;
  }

  public Rules rules() {
    return rules;
  }

  /** Where a bulb has no arrow or a quadruple no digit. Setters use these as plain circles. */
  public List<Point> emptyCircles() {
    return emptyCircles;
  }

  public boolean hasUnreadDrawings() {
    return hasUnreadDrawings || !emptyCircles.isEmpty();
  }

  /** A grid of the puzzle's size, from the digit at each position in reading order. */
  public Grid grid(IntUnaryOperator digitAt) {
    return Grid.of(rows(places.size(), digitAt));
  }

  private static int[][] rows(int size, IntUnaryOperator valueAt) {
    int[][] rows = new int[size][size];
    for (int position = 0; position < size * size; position++) {
      rows[position / size][position % size] = valueAt.applyAsInt(position);
    }
    return rows;
  }
}
