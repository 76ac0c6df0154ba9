package sudoku.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.api.Problem.Code;
import sudoku.core.Budget;
import sudoku.core.Grid;
import sudoku.core.Progress;
import sudoku.core.Progress.Outlook;
import sudoku.core.PuzzleAnalyzer;
import sudoku.core.Rule;
import sudoku.core.SudokuValidator;
import sudoku.core.UnsolvablePuzzleException;
import sudoku.core.Verdict;

/** Validate: is this grid a correct solution, and if not, why not? */
final class GridQuestion implements Question {
  private final Game game;
  private final Grid grid;
  private @Nullable Grid puzzle;
  private String puzzlePointer = "";
  private boolean includeGrid;

  /** What is known of the mistakes so far; null unless they were asked for. */
  private @Nullable Progress progress;

  GridQuestion(Game game, Grid grid) {
    this.game = game;
    this.grid = grid;
  }

  static GridQuestion read(Json request) {
    Members members = new Members(
        request,
        Code.INVALID_REQUEST,
        "grid",
        "puzzle",
        "findMistakes",
        "includeGrid",
        "rules",
        "symbols");
    Json grid = members.subject("grid");
    Json puzzle = members.neverNull("puzzle");
    Game game = Game.read(members);
    GridQuestion question = new GridQuestion(game, game.grid(grid));
    question.includeGrid = members.flag("includeGrid");
    if (puzzle != null) {
      question.puzzle = game.grid(puzzle);
      question.puzzlePointer = puzzle.pointer();
    }
    if (members.flag("findMistakes")) {
      if (puzzle == null) {
        throw members
            .required("findMistakes")
            .problem(
                Code.INVALID_REQUEST,
                "Finding mistakes needs the puzzle that the player started from. Send it as \"puzzle\".");
      }
      question.progress = new Progress(Outlook.UNKNOWN, List.of(), false);
    }
    return question;
  }

  @Override
  public boolean needsSearch() {
    return progress != null && !progress.mistakesComplete();
  }

  @Override
  public void search(Budget budget) {
    if (puzzle == null) return;
    try {
      progress = PuzzleAnalyzer.findMistakes(grid, puzzle, game.rules(), budget);
    } catch (UnsolvablePuzzleException e) {
      throw new Problem(
          Code.UNSOLVABLE_PUZZLE,
          e.getMessage() + " Check its givens and its rules.",
          puzzlePointer);
    }
  }

  @Override
  public String writeAnswer(JsonWriter out) {
    Verdict verdict = puzzle == null
        ? SudokuValidator.validate(grid, game.rules())
        : SudokuValidator.validate(grid, puzzle, game.rules());
    String status = Answers.id(verdict.status());
    out.member("valid", verdict.valid())
        .member("status", status)
        .member("emptyCells", verdict.emptyCells());
    out.name("checked").beginArray();
    for (Rule rule : verdict.checked()) out.value(rule.id());
    out.endArray();
    Answers.violations(out, verdict.violations(), game.symbols());
    if (progress != null) {
      // A broken grid is unsolvable even if no time was left to search at all.
      out.member(
          "outlook",
          Answers.id(verdict.violations().isEmpty() ? progress.outlook() : Outlook.UNSOLVABLE));
      Answers.cells(out, "mistakes", progress.mistakes());
      out.member("mistakesComplete", progress.mistakesComplete());
    }
    if (includeGrid) Answers.grid(out, "grid", grid);
    return status;
  }
}
