package sudoku.grade;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.core.Analysis;
import sudoku.core.Analysis.Solutions;
import sudoku.core.Budget;
import sudoku.core.Grid;
import sudoku.core.PuzzleAnalyzer;
import sudoku.core.Rule;
import sudoku.core.Rules;

/**
 * Grades a puzzle by solving it as a person would, always with the first {@link Technique} that does
 * something. The hardest one that it needed gives the puzzle its {@link Difficulty}.
 *
 * <p>A grid whose size is not that of the rules throws {@link IllegalArgumentException}.
 */
public final class Grader {
  private static final Technique[] LADDER = Technique.values();
  private static final List<Rule> UNITS = List.of(Rule.ROW, Rule.COLUMN, Rule.BOX, Rule.REGION);

  /** Null if the puzzle can have no grade. */
  private final @Nullable PencilMarks marks;

  private @Nullable Technique hardest;

  private Grader(@Nullable PencilMarks marks) {
    this.marks = marks;
  }

  /**
   * {@return whether the only rules are rows, columns, and boxes or regions}
   *
   * @param rules a puzzle's rules, of any size
   */
  public static boolean canGrade(Rules rules) {
    for (Rule rule : Rule.values()) {
      if (rules.has(rule) && !UNITS.contains(rule)) return false;
    }
    return true;
  }

  /**
   * {@return how hard a puzzle is} There is no answer if the puzzle does not have exactly one
   * solution, if its rules {@linkplain #canGrade cannot be graded}, or if the budget runs out.
   *
   * @param puzzle its givens
   * @param rules its rules
   * @param budget when to give up
   */
  public static Optional<Difficulty> grade(Grid puzzle, Rules rules, Budget budget) {
    PuzzleAnalyzer analyzer = PuzzleAnalyzer.of(puzzle, rules);
    if (!canGrade(rules)) return Optional.empty();
    return of(puzzle, rules, analyzer.analyze(budget)).grade(budget);
  }

  /**
   * {@return a grader for a puzzle whose solutions have been counted} It is for one thread.
   *
   * @param puzzle its givens
   * @param rules its rules
   * @param analysis what {@link PuzzleAnalyzer} said of this puzzle under these rules
   */
  public static Grader of(Grid puzzle, Rules rules, Analysis analysis) {
    if (puzzle.size() != rules.size()) {
      throw new IllegalArgumentException(
          "The grid has size " + puzzle.size() + ", but the rules have size " + rules.size() + ".");
    }
    boolean hasGrade = analysis.solutions() == Solutions.UNIQUE && canGrade(rules);
    return new Grader(hasGrade ? new PencilMarks(puzzle, Units.of(rules)) : null);
  }

  /**
   * {@return the same as {@link #grade(Grid, Rules, Budget)}} If the budget runs out, the next call
   * goes on from where this one stopped.
   *
   * @param budget when to stop
   */
  public Optional<Difficulty> grade(Budget budget) {
    if (marks == null) return Optional.empty();
    Step step = new Step(marks);
    while (!marks.isFull()) {
      if (budget.isSpent()) return Optional.empty();
      Technique technique = firstThatHelps(marks, step);
      if (technique == null) return Optional.of(Difficulty.BEYOND_THE_LADDER);
      step.take();
      if (hardest == null || technique.rating() > hardest.rating()) hardest = technique;
    }
    return Optional.of(hardest == null ? Difficulty.NOTHING_TO_DO : Difficulty.needing(hardest));
  }

  /** The first technique that finds something, which it leaves in the step. */
  private static @Nullable Technique firstThatHelps(PencilMarks marks, Step step) {
    for (Technique technique : LADDER) {
      technique.deduction.find(marks, step);
      if (!step.isEmpty()) return technique;
    }
    return null;
  }
}
