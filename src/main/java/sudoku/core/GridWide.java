package sudoku.core;

import static sudoku.core.Rule.DIFFERENCE;
import static sudoku.core.Rule.RATIO;
import static sudoku.core.Rule.XV;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import sudoku.core.clues.Positions;
import sudoku.core.clues.Wording;
import sudoku.search.ModelBuilder;
import sudoku.search.Relation;

/**
 * A rule that holds between every two cells that are some move apart, such as a knight's. A clue may
 * exempt its own pair: neighbours with a white dot between them may be consecutive.
 */
final class GridWide extends Constraint {
  /** Moves as rows down and columns to the right. Each goes forward in reading order, so that a pair is found once. */
  private static final int[][] KNIGHT = {{1, -2}, {1, 2}, {2, -1}, {2, 1}};

  private static final int[][] CORNER = {{1, -1}, {1, 1}};
  private static final int[][] SIDE = {{0, 1}, {1, 0}};

  private final int[][] moves;
  private final Relation relation;
  private final String need;
  private final List<Rule> exemptingClues;

  private GridWide(
      Rule rule, int[][] moves, Relation relation, String need, Rule... exemptingClues) {
    super(rule, 0, new int[0]);
    this.moves = moves;
    this.relation = relation;
    this.need = need;
    this.exemptingClues = List.of(exemptingClues);
  }

  static List<Constraint> of(Rule rule, Rules rules) {
    if (rule == Rule.DISJOINT_GROUP) return disjointGroups(rules);
    return List.of(
        switch (rule) {
          case ANTI_KNIGHT ->
            new GridWide(rule, KNIGHT, (a, b) -> a != b, "cells a knight's move apart must differ");
          case ANTI_KING ->
            new GridWide(
                rule, CORNER, (a, b) -> a != b, "cells that touch at a corner must differ");
          case NON_CONSECUTIVE ->
            new GridWide(
                rule,
                SIDE,
                (a, b) -> Math.abs(a - b) != 1,
                "neighbours with no dot between them may not differ by 1",
                DIFFERENCE,
                RATIO);
          case NON_DOUBLE ->
            new GridWide(
                rule,
                SIDE,
                (a, b) -> a != 2 * b && b != 2 * a,
                "with no dot between them, no neighbour may be twice the other",
                DIFFERENCE,
                RATIO);
          case NON_XV ->
            new GridWide(
                rule,
                SIDE,
                (a, b) -> a + b != 5 && a + b != 10,
                "neighbours with no X or V between them may not total 5 or 10",
                XV);
          default -> throw new InvalidRulesException("\"" + rule.id() + "\" is no grid-wide rule.");
        });
  }

  private static List<Constraint> disjointGroups(Rules rules) {
    List<Constraint> groups = new ArrayList<>();
    for (int k = 0; k < rules.size(); k++) {
      int[] cells = new int[rules.size()];
      for (int area = 0; area < cells.length; area++) cells[area] = rules.area(area)[k];
      Arrays.sort(cells);
      groups.add(new Unit(Rule.DISJOINT_GROUP, k, cells));
    }
    return groups;
  }

  @Override
  void check(Grid grid, Rules rules, List<Violation> found) {
    int[] pairs = pairs(rules);
    for (int i = 0; i < pairs.length; i += 2) {
      int first = pairs[i];
      int second = pairs[i + 1];
      if (!grid.isFilled(first) || !grid.isFilled(second)) continue;
      if (relation.holds(grid.at(first), grid.at(second))) continue;
      String text =
          "There is " + Wording.digitsAt(grid.forClues(), first, second) + ", but " + need + ".";
      List<Cell> cells = Cell.at(new int[] {first, second}, grid.size());
      found.add(new Violation.BrokenClue(rule, OptionalInt.empty(), cells, text));
    }
  }

  @Override
  void tell(ModelBuilder model, Rules rules) {
    model.relate(pairs(rules), relation);
  }

  /** The two cells of the first pair that the rule applies to, then those of the second, and so on. */
  private int[] pairs(Rules rules) {
    int size = rules.size();
    int cellCount = size * size;
    BitSet exempt = new BitSet();
    for (Rule type : exemptingClues) {
      for (Constraint clue : rules.all(type)) {
        exempt.set(clue.cells[0] * cellCount + clue.cells[1]);
        exempt.set(clue.cells[1] * cellCount + clue.cells[0]);
      }
    }
    int[] pairs = new int[2 * cellCount * moves.length];
    int length = 0;
    for (int cell = 0; cell < cellCount; cell++) {
      for (int[] move : moves) {
        int other = Positions.moved(cell, move[0], move[1], size);
        if (other < 0 || exempt.get(cell * cellCount + other)) continue;
        pairs[length++] = cell;
        pairs[length++] = other;
      }
    }
    return Arrays.copyOf(pairs, length);
  }
}
