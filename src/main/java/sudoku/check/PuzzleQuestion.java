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

/** Analyze: does this puzzle have exactly one solution, and is that its answer key? */
final class PuzzleQuestion implements Question {
  private static final Advice NO_ADVICE_YET =
      new Advice(Solutions.UNKNOWN, List.of(), List.of(), List.of(), false);

  private final Puzzle puzzle;
  private final Grid givens;
  private final boolean includeSolution;
  private final PuzzleAnalyzer analyzer;
  private @Nullable Analysis analysis;

  /** The advice so far; null unless it was asked for. */
  private @Nullable Advice advice;

  /** The puzzle on an earlier line of a text, if this full grid is its key. */
  private @Nullable Puzzle keyFor;

  private int keyForLine;

  PuzzleQuestion(Puzzle puzzle, boolean advise, boolean includeSolution) {
    this.puzzle = puzzle;
    givens = puzzle.givens().orElseThrow();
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
    return solutions() == Solutions.UNKNOWN || (advice != null && !advice.complete());
  }

  @Override
  public void search(Budget budget) {
    analysis = analyzer.analyze(budget);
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
        puzzle,
        violations.isEmpty() ? solutions() : Solutions.NONE,
        violations,
        analysis == null ? List.of() : analysis.ambiguousCells(),
        analysis != null && includeSolution ? analysis.solution().orElse(null) : null,
        key(),
        advice);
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
