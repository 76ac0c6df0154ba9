package sudoku.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.core.Analysis;
import sudoku.core.Analysis.Solutions;
import sudoku.core.Budget;
import sudoku.core.Grid;
import sudoku.core.PuzzleAnalyzer;
import sudoku.core.SudokuValidator;
import sudoku.core.Violation;

/** Analyze: does this puzzle have exactly one solution, and is that its answer key? */
final class PuzzleQuestion implements Question {
  private final Game game;
  private final Grid puzzle;
  private final @Nullable Grid key;
  private final boolean includeSolution;
  private @Nullable Analysis analysis;

  PuzzleQuestion(Game game, Grid puzzle, @Nullable Grid key, boolean includeSolution) {
    this.game = game;
    this.puzzle = puzzle;
    this.key = key;
    this.includeSolution = includeSolution;
  }

  @Override
  public boolean needsSearch() {
    return solutions() == Solutions.UNKNOWN;
  }

  @Override
  public void search(Budget budget) {
    analysis = PuzzleAnalyzer.analyze(puzzle, game.rules(), budget);
  }

  @Override
  public Result result() {
    // The givens of a puzzle that has a solution cannot clash.
    boolean solved = solutions() == Solutions.UNIQUE || solutions() == Solutions.MULTIPLE;
    List<Violation> violations =
        solved ? List.of() : SudokuValidator.validate(puzzle, game.rules()).violations();
    return new Result.OfPuzzle(
        game,
        violations.isEmpty() ? solutions() : Solutions.NONE,
        puzzle.size() * puzzle.size() - puzzle.emptyCells(),
        violations,
        analysis == null ? List.of() : analysis.ambiguousCells(),
        analysis != null && includeSolution ? analysis.solution().orElse(null) : null,
        key == null ? null : SudokuValidator.validate(key, puzzle, game.rules()).valid());
  }

  private Solutions solutions() {
    return analysis == null ? Solutions.UNKNOWN : analysis.solutions();
  }
}
