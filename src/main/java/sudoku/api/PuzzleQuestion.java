package sudoku.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.api.Problem.Code;
import sudoku.core.Analysis;
import sudoku.core.Analysis.Solutions;
import sudoku.core.Budget;
import sudoku.core.Grid;
import sudoku.core.PuzzleAnalyzer;
import sudoku.core.SudokuValidator;
import sudoku.core.Violation;

/** Analyze: does this puzzle have exactly one solution? */
final class PuzzleQuestion implements Question {
  private final Game game;
  private final Grid puzzle;
  private final boolean includeSolution;
  private @Nullable Analysis analysis;

  PuzzleQuestion(Game game, Grid puzzle, boolean includeSolution) {
    this.game = game;
    this.puzzle = puzzle;
    this.includeSolution = includeSolution;
  }

  static PuzzleQuestion read(Json request) {
    Members members =
        new Members(request, Code.INVALID_REQUEST, "puzzle", "includeSolution", "rules", "symbols");
    Json puzzle = members.subject("puzzle");
    Game game = Game.read(members);
    return new PuzzleQuestion(game, game.grid(puzzle), members.flag("includeSolution"));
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
  public String writeAnswer(JsonWriter out) {
    List<Violation> violations = SudokuValidator.validate(puzzle, game.rules()).violations();
    Solutions solutions = violations.isEmpty() ? solutions() : Solutions.NONE;
    out.member("solutions", Answers.id(solutions));
    out.member("givens", (long) puzzle.size() * puzzle.size() - puzzle.emptyCells());
    Answers.violations(out, violations, game.symbols());
    if (analysis != null) {
      if (solutions == Solutions.MULTIPLE)
        Answers.cells(out, "ambiguousCells", analysis.ambiguousCells());
      if (includeSolution)
        analysis.solution().ifPresent(solution -> Answers.grid(out, "solution", solution));
    }
    return Answers.id(solutions);
  }

  private Solutions solutions() {
    return analysis == null ? Solutions.UNKNOWN : analysis.solutions();
  }
}
