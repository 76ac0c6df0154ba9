package sudoku.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;
import sudoku.core.Rules;
import sudoku.core.SudokuValidator;
import sudoku.core.Symbols;
import sudoku.core.Verdict;
import sudoku.links.Link;
import sudoku.links.Warning;
import sudoku.notation.Notation;

/**
 * All that a grid is held against. Every source makes one, whether it is a request, a line of text
 * or a link, and every question takes one.
 *
 * @param notation remembers the characters that it has read, so a batch's items share one
 * @param givens absent if a grid is validated by the rules alone
 * @param key the setter's solution, which may be wrong
 * @param warnings what the source has that is not checked, such as a drawing
 * @param hasUncheckedRules whether it has rule text or unread drawings, which only a link can
 */
public record Puzzle(
    Rules rules,
    Notation notation,
    Optional<Grid> givens,
    Optional<Grid> key,
    List<Warning> warnings,
    boolean hasUncheckedRules) {
  /** Nothing but rules. */
  static Puzzle of(Rules rules, Symbols symbols) {
    Notation notation = new Notation(rules.size(), symbols);
    return new Puzzle(rules, notation, Optional.empty(), Optional.empty(), List.of(), false);
  }

  static Puzzle of(Link link, Notation notation) {
    boolean hasUncheckedRules = link.about().containsKey("ruleset")
        || link.warnings().stream().anyMatch(warning -> warning.code().equals("unread_drawings"));
    return new Puzzle(
        link.rules(),
        notation,
        Optional.of(link.givens()),
        link.key(),
        link.warnings(),
        hasUncheckedRules);
  }

  public Symbols symbols() {
    return notation.symbols();
  }

  /** Judges a grid by the rules, and by the givens if there are any. */
  Verdict judge(Grid grid) {
    return givens.isPresent()
        ? SudokuValidator.validate(grid, givens.get(), rules)
        : SudokuValidator.validate(grid, rules);
  }

  /** The key, if it keeps the rules that are checked. A wrong key must not fail a player. */
  @Nullable
  Grid soundKey() {
    return key.isPresent() && judge(key.get()).valid() ? key.get() : null;
  }

  /** The same with whichever of these is present, in place of its own. */
  Puzzle with(Optional<Grid> newGivens, Optional<Grid> newKey) {
    return new Puzzle(
        rules,
        notation,
        newGivens.isPresent() ? newGivens : givens,
        newKey.isPresent() ? newKey : key,
        warnings,
        hasUncheckedRules);
  }

  Puzzle withKey(Grid newKey) {
    return with(givens, Optional.of(newKey));
  }

  Puzzle withWarning(Warning another) {
    List<Warning> all = new ArrayList<>(warnings);
    all.add(another);
    return new Puzzle(rules, notation, givens, key, all, hasUncheckedRules);
  }
}
