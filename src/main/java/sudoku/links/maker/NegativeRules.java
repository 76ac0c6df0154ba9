package sudoku.links.maker;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sudoku.core.Clue;
import sudoku.core.Rule;
import sudoku.links.data.Node;
import sudoku.links.data.Refusals;
import sudoku.links.puzzle.RulesBuilder;
import sudoku.notation.Excerpt;

/**
 * Sudoku Maker's rules for neighbours that no dot, X or V joins. Ours give way to every dot, or to
 * every X and V. Its own give way to fewer, so a puzzle in which that matters is refused:
 *
 * <ul>
 *   <li>Non-consecutive gives way to a black dot only if the dot's constraint says so.
 *   <li>Non-double gives way to a white dot only if the dot's constraint says so, and to a black dot
 *       only if that is in the same constraint.
 *   <li>Non-XV gives way only to an X or a V in the same constraint.
 * </ul>
 */
final class NegativeRules {
  private record EdgeClue(Clue clue, Node constraint) {}

  /** For each rule, the constraints that ask for it. */
  private final Map<Rule, Set<Node>> askedBy = new EnumMap<>(Rule.class);

  private final List<EdgeClue> marks = new ArrayList<>();

  void ban(Rule rule, Node constraint) {
    askedBy.computeIfAbsent(rule, unused -> new HashSet<>()).add(constraint);
  }

  /** Reads the differences, ratios or totals that a constraint with clues of a type bans. */
  void readList(Rule type, Node constraint) {
    List<Integer> banned =
        constraint.get("negative").numbers().stream().distinct().sorted().toList();
    if (banned.isEmpty()) return;
    if (type == Rule.DIFFERENCE && banned.equals(List.of(1))) ban(Rule.NON_CONSECUTIVE, constraint);
    else if (type == Rule.RATIO && banned.equals(List.of(2))) ban(Rule.NON_DOUBLE, constraint);
    else if (type == Rule.XV && banned.equals(List.of(5, 10))) ban(Rule.NON_XV, constraint);
    else {
      String values = String.join(", ", banned.stream().map(String::valueOf).toList());
      throw constraint.unsupported(
          "a negative rule for " + type.noun() + "s of " + Excerpt.of(values));
    }
  }

  /** Notes a dot, an X or a V. */
  void note(Clue clue, Node constraint) {
    marks.add(new EdgeClue(clue, constraint));
  }

  void addTo(RulesBuilder builder) {
    for (EdgeClue mark : marks) {
      if (!staysUnderBan(mark, builder.places.size())) continue;
      throw Refusals.unsupported(
          "The " + builder.name(mark.clue.type(), mark.clue.cells().get(0))
              + " is no exception to the puzzle's negative rule");
    }
    askedBy.keySet().forEach(builder::addGridWide);
  }

  /** Whether Sudoku Maker bans some pair of digits that the mark allows. */
  private boolean staysUnderBan(EdgeClue mark, int size) {
    int value = mark.clue.value().orElseThrow();
    return switch (mark.clue.type()) {
      // A difference of d is also a double when the digits are d and 2d.
      case DIFFERENCE ->
        value <= size / 2
            && askedBy.containsKey(Rule.NON_DOUBLE)
            && mark.constraint.get("overrideNegativeRatios").isFalse();
      // Of the ratios, only 2 makes a double, or the consecutive pair 1 and 2.
      case RATIO ->
        value == 2
            && (isAskedByAnother(Rule.NON_DOUBLE, mark)
                || (askedBy.containsKey(Rule.NON_CONSECUTIVE)
                    && mark.constraint.get("overrideNegativeDifferences").isFalse()));
      default -> isAskedByAnother(Rule.NON_XV, mark);
    };
  }

  private boolean isAskedByAnother(Rule rule, EdgeClue mark) {
    return askedBy.getOrDefault(rule, Set.of()).stream()
        .anyMatch(constraint -> !constraint.equals(mark.constraint));
  }
}
