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
import sudoku.links.Warning;
import sudoku.text.entry.Entry;

/** Analyze: does this puzzle have exactly one solution, and is that its answer key? */
final class PuzzleQuestion implements Question {
  private static final Advice NO_ADVICE_YET =
      new Advice(Solutions.UNKNOWN, List.of(), List.of(), List.of(), false);

  private final Game game;
  private final Entry.Grids grids;
  private final boolean includeSolution;
  private final PuzzleAnalyzer analyzer;
  private @Nullable Analysis analysis;

  /** The advice so far; null unless it was asked for. */
  private @Nullable Advice advice;

  PuzzleQuestion(Game game, Entry.Grids grids, boolean advise, boolean includeSolution) {
    this.game = grids
        .unreadKey()
        .map(why -> game.warning(new Warning(Result.Key.UNREAD, why)))
        .orElse(game);
    this.grids = grids;
    this.includeSolution = includeSolution;
    analyzer = PuzzleAnalyzer.of(grids.puzzle(), game.rules());
    advice = advise ? NO_ADVICE_YET : null;
  }

  @Override
  public boolean needsSearch() {
    return solutions() == Solutions.UNKNOWN || (advice != null && !advice.complete());
  }

  @Override
  public void search(Budget budget) {
    analysis = analyzer.analyze(budget);
    if (advice != null && solutions() != Solutions.UNKNOWN)
      advice = analyzer.advise(grids.key().orElse(null), budget);
  }

  @Override
  public Result result() {
    // The givens of a puzzle that has a solution cannot clash.
    boolean solved = solutions() == Solutions.UNIQUE || solutions() == Solutions.MULTIPLE;
    List<Violation> violations = solved
        ? List.of()
        : SudokuValidator.validate(grids.puzzle(), game.rules()).violations();
    return new Result.OfPuzzle(
        game,
        grids.puzzle(),
        violations.isEmpty() ? solutions() : Solutions.NONE,
        violations,
        analysis == null ? List.of() : analysis.ambiguousCells(),
        analysis != null && includeSolution ? analysis.solution().orElse(null) : null,
        key(),
        advice);
  }

  /** Judges the key beside this puzzle, or this grid as the key of the puzzle before it. */
  private Result.@Nullable Key key() {
    if (grids.keyFor().isPresent()) {
      Entry.Grids before = grids.keyFor().get();
      return judged(grids.puzzle(), before.puzzle(), before.line());
    }
    return grids.key().map(key -> judged(key, grids.puzzle(), Item.NO_LINE)).orElse(null);
  }

  private Result.Key judged(Grid key, Grid puzzle, int keyFor) {
    return new Result.Key(SudokuValidator.validate(key, puzzle, game.rules()), keyFor);
  }

  private Solutions solutions() {
    return analysis == null ? Solutions.UNKNOWN : analysis.solutions();
  }
}
