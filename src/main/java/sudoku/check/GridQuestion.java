package sudoku.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.core.Budget;
import sudoku.core.Grid;
import sudoku.core.Progress;
import sudoku.core.Progress.Outlook;
import sudoku.core.PuzzleAnalyzer;
import sudoku.core.UnsolvablePuzzleException;
import sudoku.core.Verdict;
import sudoku.json.Json;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/** Validate: is this grid a correct solution, and if not, why not? */
final class GridQuestion implements Question {
  private final Puzzle puzzle;
  private final Grid grid;
  private boolean includeGrid;
  private String puzzlePointer = "";

  private @Nullable PuzzleAnalyzer analyzer;

  /** What is known of the mistakes so far; null unless they were asked for. */
  private @Nullable Progress progress;

  GridQuestion(Attempt attempt) {
    puzzle = attempt.puzzle();
    grid = attempt.grid();
  }

  /** Asks for the grid as it was read. */
  void includeGrid() {
    includeGrid = true;
  }

  /**
   * Asks for the mistakes.
   *
   * @param flag the part of the request to blame if there is no puzzle
   * @param source the part to blame if the puzzle has no solution
   */
  void findMistakes(Json flag, Json source) {
    if (puzzle.givens().isEmpty()) {
      throw flag.problem(
          Code.INVALID_REQUEST,
          "Finding mistakes needs the puzzle that the player started from. Add it as \"puzzle\".");
    }
    analyzer = PuzzleAnalyzer.of(puzzle.givens().get(), puzzle.rules());
    puzzlePointer = source.pointer();
    progress = new Progress(Outlook.UNKNOWN, List.of(), false);
  }

  @Override
  public boolean needsSearch() {
    return progress != null && !progress.mistakesComplete();
  }

  @Override
  public void search(Budget budget) {
    if (analyzer == null) return;
    try {
      progress = analyzer.findMistakes(grid, budget);
    } catch (UnsolvablePuzzleException e) {
      throw new Problem(
          Code.UNSOLVABLE_PUZZLE,
          e.getMessage() + " Check its givens and its rules.",
          puzzlePointer);
    }
  }

  @Override
  public Result result() {
    Verdict verdict = puzzle.judge(grid);
    Progress known = progress;
    // A broken grid is unsolvable even if no time was left to search at all.
    if (known != null && !verdict.violations().isEmpty()) {
      known = new Progress(Outlook.UNSOLVABLE, known.mistakes(), known.mistakesComplete());
    }
    return new Result.OfGrid(
        puzzle, verdict, matchesSolution(verdict), known, includeGrid ? grid : null);
  }

  /** Null unless both the grid and the key are solutions: a wrong key must not fail a player. */
  private @Nullable Boolean matchesSolution(Verdict verdict) {
    Grid key = puzzle.key().orElse(null);
    if (key == null || !verdict.valid() || !puzzle.judge(key).valid()) return null;
    return grid.equals(key);
  }
}
