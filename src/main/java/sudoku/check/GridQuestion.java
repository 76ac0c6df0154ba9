package sudoku.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.core.Analysis.Solutions;
import sudoku.core.Budget;
import sudoku.core.Cell;
import sudoku.core.Grid;
import sudoku.core.Progress;
import sudoku.core.Progress.Outlook;
import sudoku.core.PuzzleAnalyzer;
import sudoku.core.UnsolvablePuzzleException;
import sudoku.core.Verdict;
import sudoku.json.Json;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/**
 * Validate: is this grid a correct solution, and if not, why not?
 *
 * <p>If the puzzle has rules that are not checked, keeping the others is not enough. The grid must
 * then be the key or, if there is none, the only grid that keeps them.
 */
final class GridQuestion implements Question {
  private final Puzzle puzzle;
  private final Grid grid;
  private boolean includeGrid;
  private String puzzlePointer = "";

  /** The key that stands in for the unchecked rules; null if there are none, or it has no key. */
  private final @Nullable Grid decidingKey;

  /** How many grids keep the checked rules; null unless the verdict hangs on that. */
  private @Nullable Solutions solutions;

  /** What is known of the mistakes so far; null unless they were asked for. */
  private @Nullable Progress progress;

  private @Nullable PuzzleAnalyzer analyzer;

  GridQuestion(Attempt attempt) {
    puzzle = attempt.puzzle();
    grid = attempt.grid();
    decidingKey = puzzle.hasUncheckedRules() ? puzzle.soundKey() : null;
    if (puzzle.hasUncheckedRules() && decidingKey == null && puzzle.judge(grid).valid())
      solutions = Solutions.UNKNOWN;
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
    puzzlePointer = source.pointer();
    progress = decidingKey != null
        ? differencesFrom(decidingKey)
        : new Progress(Outlook.UNKNOWN, List.of(), false);
  }

  private Progress differencesFrom(Grid key) {
    List<Cell> mistakes = new ArrayList<>();
    for (int row = 0; row < grid.size(); row++) {
      for (int col = 0; col < grid.size(); col++) {
        int digit = grid.get(row, col);
        if (digit != Grid.EMPTY && digit != key.get(row, col)) mistakes.add(new Cell(row, col));
      }
    }
    return new Progress(mistakes.isEmpty() ? Outlook.SOLVABLE : Outlook.UNSOLVABLE, mistakes, true);
  }

  @Override
  public boolean needsSearch() {
    return seeksMistakes() || needsCount();
  }

  private boolean seeksMistakes() {
    return progress != null && !progress.mistakesComplete();
  }

  /** The test for null spares the usual request the loading of a class. */
  private boolean needsCount() {
    return solutions != null && solutions == Solutions.UNKNOWN;
  }

  @Override
  public void search(Budget budget) {
    try {
      if (seeksMistakes()) progress = analyzer().findMistakes(grid, budget);
      if (needsCount()) solutions = analyzer().analyze(budget).solutions();
    } catch (UnsolvablePuzzleException e) {
      throw new Problem(
          Code.UNSOLVABLE_PUZZLE,
          e.getMessage() + " Check its givens and its rules.",
          puzzlePointer);
    }
  }

  private PuzzleAnalyzer analyzer() {
    if (analyzer == null)
      analyzer = PuzzleAnalyzer.of(puzzle.givens().orElseThrow(), puzzle.rules());
    return analyzer;
  }

  @Override
  public Result result() {
    Verdict verdict = puzzle.judge(grid);
    Progress known = progress;
    // A broken grid is unsolvable even if no time was left to search at all.
    if (known != null && !verdict.violations().isEmpty()) {
      known = new Progress(Outlook.UNSOLVABLE, known.mistakes(), known.mistakesComplete());
    }
    Grid key = verdict.valid() ? puzzle.soundKey() : null;
    return new Result.OfGrid(
        puzzle,
        standing(verdict),
        verdict,
        key == null ? null : grid.equals(key),
        known,
        includeGrid ? grid : null);
  }

  private Standing standing(Verdict verdict) {
    if (!verdict.violations().isEmpty()) return Standing.BROKEN;
    if (verdict.emptyCells() > 0) return Standing.INCOMPLETE;
    if (!puzzle.hasUncheckedRules()) return Standing.SOLVED;
    if (decidingKey != null) return grid.equals(decidingKey) ? Standing.SOLVED : Standing.BROKEN;
    return solutions == Solutions.UNIQUE ? Standing.SOLVED : Standing.UNCONFIRMED;
  }
}
