package sudoku.core;

import java.util.List;
import java.util.OptionalInt;
import sudoku.core.clues.Breach;
import sudoku.core.clues.Meaning;
import sudoku.search.ModelBuilder;

/** A clue on a grid. It gives at most one violation, which its {@link Meaning} finds. */
final class PlacedClue extends Constraint {
  private final Meaning meaning;

  private PlacedClue(Placement place) {
    super(place.type(), place.index, place.cells);
    meaning = ClueTypes.meaningOf(place);
  }

  /** Its type is the general one, so that loading {@link Rules} loads no class of a clue. */
  static Constraint of(Placement place) {
    return new PlacedClue(place);
  }

  @Override
  void check(Grid grid, Rules rules, List<Violation> found) {
    Breach breach = meaning.judge(grid.forClues());
    if (breach == null) return;
    List<Cell> atFault = Cell.at(breach.cells(), grid.size());
    String text = rule.clueName() + " " + breach.predicate() + ".";
    found.add(new Violation.BrokenClue(rule, OptionalInt.of(index), atFault, text));
  }

  @Override
  void tell(ModelBuilder model, Rules rules) {
    meaning.tell(model);
  }
}
