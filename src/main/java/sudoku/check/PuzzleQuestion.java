package sudoku.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.core.Advice;
import sudoku.core.Analysis;
import sudoku.core.Analysis.Solutions;
import sudoku.core.Budget;
import sudoku.core.Grid;
import sudoku.core.PuzzleAnalyzer;
import sudoku.core.SudokuValidator;
import sudoku.core.Violation;
import sudoku.grade.Difficulty;
import sudoku.grade.Grader;
import sudoku.links.Warning;

/** Analyze: does this puzzle have exactly one solution, and is that its answer key? */
final class PuzzleQuestion implements Question {
  private static final Advice NO_ADVICE_YET =
      new Advice(Solutions.UNKNOWN, List.of(), List.of(), List.of(), false);

  private final Puzzle puzzle;
  private final Grid givens;
  private final boolean grade;
  private final boolean includeSolution;
  private final PuzzleAnalyzer analyzer;
  private @Nullable Analysis analysis;
  private @Nullable Grader grader;
  private @Nullable Difficulty difficulty;

  /** The advice so far; null unless it was asked for. */
  private @Nullable Advice advice;

  /** The puzzle on an earlier line of a text, if this full grid is its key. */
  private @Nullable Puzzle keyFor;

  private int keyForLine;

  PuzzleQuestion(Puzzle puzzle, boolean advise, boolean grade, boolean includeSolution) {
    this.puzzle = puzzle;
    givens = puzzle.givens().orElseThrow();
    this.grade = grade;
    this.includeSolution = includeSolution;
    analyzer = PuzzleAnalyzer.of(givens, puzzle.rules());
    advice = advise ? NO_ADVICE_YET : null;
  }

  /** Asks for this full grid to be checked as the key of the puzzle on an earlier line. */
  void checkAsKeyFor(Puzzle before, int line) {
    keyFor = before;
    keyForLine = line;
  }

  @Override
  public boolean needsSearch() {
    return solutions() == Solutions.UNKNOWN
        || (lacksGrade() && Grader.canGrade(puzzle.rules()))
        || (advice != null && !advice.complete());
  }

  /** Whether a grade was asked for and is still owed. Only a unique puzzle gets one, and no key. */
  private boolean lacksGrade() {
    return grade && difficulty == null && keyFor == null && solutions() == Solutions.UNIQUE;
  }

  @Override
  public void search(Budget budget) {
    analysis = analyzer.analyze(budget);
    // The grade comes first, since it is quick and advice may use up the time.
    if (lacksGrade()) {
      if (grader == null) grader = Grader.of(givens, puzzle.rules(), analysis);
      difficulty = grader.grade(budget).orElse(null);
      if (difficulty != null) grader = null; // A batch would hold thousands of them.
    }
    if (advice != null && solutions() != Solutions.UNKNOWN)
      advice = analyzer.advise(puzzle.key().orElse(null), budget);
  }

  @Override
  public Result result() {
    // The givens of a puzzle that has a solution cannot clash.
    boolean solved = solutions() == Solutions.UNIQUE || solutions() == Solutions.MULTIPLE;
    List<Violation> violations =
        solved ? List.of() : SudokuValidator.validate(givens, puzzle.rules()).violations();
    return new Result.OfPuzzle(
        lacksGrade() ? puzzle.withWarning(ungraded()) : puzzle,
        violations.isEmpty() ? solutions() : Solutions.NONE,
        violations,
        analysis == null ? List.of() : analysis.ambiguousCells(),
        analysis != null && includeSolution ? analysis.solution().orElse(null) : null,
        key(),
        difficulty,
        advice);
  }

  private Warning ungraded() {
    return new Warning(
        "ungraded",
        Grader.canGrade(puzzle.rules())
            ? "The puzzle was not graded, since time ran out."
            : "The puzzle was not graded, since it has rules besides rows, columns, and boxes or regions.");
  }

  /** Judges the key beside this puzzle, or this grid as the key of the puzzle before it. */
  private Result.@Nullable Key key() {
    if (keyFor != null) return new Result.Key(keyFor.judge(givens), keyForLine);
    return puzzle
        .key()
        .map(key -> new Result.Key(puzzle.judge(key), Item.NO_LINE))
        .orElse(null);
  }

  private Solutions solutions() {
    return analysis == null ? Solutions.UNKNOWN : analysis.solutions();
  }
}
