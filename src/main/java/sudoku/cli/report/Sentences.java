package sudoku.cli.report;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import sudoku.check.Item;
import sudoku.check.Puzzle;
import sudoku.check.Result;
import sudoku.check.Standing;
import sudoku.cli.terminal.Words;
import sudoku.core.Advice;
import sudoku.core.Analysis.Solutions;
import sudoku.core.Cell;
import sudoku.core.Grid;
import sudoku.core.Symbols;
import sudoku.core.Verdict;
import sudoku.core.Violation;
import sudoku.links.Warning;
import sudoku.problem.Problem;

/** Says what is wrong with a result, for a person at a terminal. */
public final class Sentences {
  private static final int CELLS_SHOWN = 6;

  /** Advice is asked for, so more of it is shown. */
  private static final int ADVICE_SHOWN = 20;

  private static final String UNCHECKED_RULES =
      "The link's written or drawn rules were not checked.";

  private final StringJoiner text = new StringJoiner(" ");

  private Sentences() {}

  /** Gives "" if there is nothing to say. */
  static String about(Result result, boolean passed) {
    Sentences sentences = new Sentences();
    if (result instanceof Result.OfGrid grid) sentences.grid(grid);
    if (result instanceof Result.OfPuzzle puzzle) sentences.puzzle(puzzle, passed);
    if (result instanceof Result.Failure failure) return about(failure.problem());
    return sentences.text.toString();
  }

  /** Says what is wrong, and which option would help. */
  public static String about(Problem problem) {
    return problem.detail
        + switch (problem.remedy()) {
          case SET_SIZE -> " The option for that is --rules '{\"size\": N}'.";
          case SET_SYMBOLS -> " The option for that is --symbols.";
          case NONE, READ_AS_BATCH -> "";
        };
  }

  private void grid(Result.OfGrid result) {
    faults(result.verdict(), "The grid", result.puzzle().symbols());
    if (Boolean.FALSE.equals(result.matchesSolution())) text.add(Result.OfGrid.NOT_THE_KEY);
    if (result.standing() == Standing.UNCONFIRMED) {
      text.add(
          "The grid is unconfirmed, since it may not be the only one that keeps the rules that were checked.");
      text.add(UNCHECKED_RULES + " The setter's solution would settle it.");
    }
    warnings(result.puzzle());
  }

  private void puzzle(Result.OfPuzzle result, boolean passed) {
    Symbols symbols = result.puzzle().symbols();
    Result.Key key = result.key();
    if (key != null && key.keyFor() != Item.NO_LINE) {
      key(key.verdict(), "the puzzle on line " + key.keyFor(), symbols);
      warnings(result.puzzle());
      return;
    }
    solutions(result);
    violations(result.violations(), symbols);
    if (key != null) key(key.verdict(), "the puzzle", symbols);
    Advice advice = result.advice();
    if (advice != null && !passed) advice(advice, symbols);
    if (result.difficulty() != null) text.add("Difficulty: " + result.difficulty() + ".");
    Grid solution = result.solution();
    if (solution != null) text.add("Solution: " + inOneLine(solution, symbols));
    warnings(result.puzzle());
  }

  private void solutions(Result.OfPuzzle result) {
    switch (result.solutions()) {
      case NONE -> text.add("The puzzle has no solution.");
      case UNKNOWN -> text.add("The search ran out of time. Raise --time-limit.");
      case MULTIPLE -> {
        text.add("The puzzle has several solutions. Two differ at "
            + firstOf(result.ambiguousCells(), CELLS_SHOWN) + ".");
        if (result.puzzle().hasUncheckedRules())
          text.add(UNCHECKED_RULES + " They may leave just one solution.");
      }
      case UNIQUE -> {}
    }
  }

  private void key(Verdict verdict, String puzzle, Symbols symbols) {
    if (verdict.valid()) return;
    text.add("The answer key does not solve " + puzzle + ".");
    faults(verdict, "The key", symbols);
    if (verdict.violations().size() < 2) return;
    List<Cell> cells = verdict.violations().stream()
        .skip(1)
        .flatMap(violation -> violation.cells().stream())
        .distinct()
        .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col))
        .toList();
    text.add("The rest involve " + firstOf(cells, ADVICE_SHOWN) + ".");
  }

  private void advice(Advice advice, Symbols symbols) {
    List<String> settling = advice.settlingGivens().stream()
        .map(given -> given.cell() + "=" + symbols.symbol(given.digit()))
        .toList();
    list("It has a solution without any one of these givens: ", advice.suspectGivens());
    list("Any one of these givens would make it unique: ", settling);
    list("It stays unique without any one of these givens: ", advice.spareGivens());
    if (advice.solutions() == Solutions.UNKNOWN) return;
    if (!advice.complete()) {
      text.add("The search for advice ran out of time. Raise --time-limit.");
    } else if (advice.solutions() == Solutions.NONE && advice.suspectGivens().isEmpty()) {
      text.add("No single given is to blame.");
    } else if (advice.solutions() == Solutions.MULTIPLE && settling.isEmpty()) {
      text.add("No single given from the solution that was tried makes it unique.");
    }
  }

  private void list(String opening, List<?> advice) {
    if (!advice.isEmpty()) text.add(opening + firstOf(advice, ADVICE_SHOWN) + ".");
  }

  private void faults(Verdict verdict, String subject, Symbols symbols) {
    if (verdict.violations().isEmpty() && !verdict.valid())
      text.add(subject + " has " + Words.count(verdict.emptyCells(), "empty cell") + ".");
    violations(verdict.violations(), symbols);
  }

  private void violations(List<Violation> violations, Symbols symbols) {
    if (!violations.isEmpty()) text.add(violations.get(0).message(symbols));
    if (violations.size() > 1)
      text.add("That is the first of " + violations.size() + " violations.");
  }

  private void warnings(Puzzle puzzle) {
    for (Warning warning : puzzle.warnings()) text.add("Warning: " + warning.message());
  }

  private static String firstOf(Collection<?> all, int most) {
    return Words.firstOf(all, all.size(), most);
  }

  /** The cells run together if each is one character, and otherwise with spaces between them. */
  private static String inOneLine(Grid grid, Symbols symbols) {
    boolean isNarrow = true;
    for (int digit = 1; digit <= grid.size(); digit++)
      isNarrow &= symbols.symbol(digit).length() == 1;
    StringJoiner cells = new StringJoiner(isNarrow ? "" : " ");
    for (int[] row : grid.toRows()) {
      for (int digit : row) cells.add(symbols.symbol(digit));
    }
    return cells.toString();
  }
}
