package sudoku.links.drawings;

import java.util.List;
import sudoku.core.Rule;

/**
 * One thing that a setter drew.
 *
 * @param standsFor the rules that it shows, alone or with other drawings
 */
public record Drawing(Shape shape, List<Subject> standsFor) {
  /** A clue, cage, extra region or diagonal, numbered as a violation numbers it. */
  public record Subject(Rule rule, int index) {}
}
