package sudoku.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.core.Advice;
import sudoku.core.Analysis.Solutions;
import sudoku.core.Cell;
import sudoku.core.Grid;
import sudoku.core.Progress;
import sudoku.core.Verdict;
import sudoku.core.Violation;
import sudoku.grade.Difficulty;
import sudoku.json.JsonWriter;
import sudoku.links.Link;
import sudoku.problem.Problem;

/** The answer to one question. */
public sealed interface Result {
  /** The answer in one word, which never comes from the caller. */
  String outcome();

  /**
   * From validate.
   *
   * @param verdict by the rules that are checked
   * @param matchesSolution whether a grid that keeps them is the key, if there is a sound one
   * @param progress the mistakes, if they were asked for
   * @param grid the grid as it was read, if that was asked for
   */
  record OfGrid(
      Puzzle puzzle,
      Standing standing,
      Verdict verdict,
      @Nullable Boolean matchesSolution,
      @Nullable Progress progress,
      @Nullable Grid grid)
      implements Result {
    /** The message of the rule "solution". It names no cell, and so gives nothing away. */
    public static final String NOT_THE_KEY =
        "The grid keeps the rules that were checked, but is not the setter's solution.";

    /** Whether its one fault is that it is not the key, which stands in for unchecked rules. */
    public boolean breaksOnlyTheKey() {
      return standing == Standing.BROKEN && verdict.violations().isEmpty();
    }

    @Override
    public String outcome() {
      return JsonWriter.id(standing);
    }
  }

  /**
   * From analyze.
   *
   * @param solution the one solution, if it was asked for
   * @param key how the answer key fares, if there was one
   * @param difficulty how hard it is, if that was asked for and could be told
   * @param advice how to mend the puzzle, if that was asked for
   */
  record OfPuzzle(
      Puzzle puzzle,
      Solutions solutions,
      List<Violation> violations,
      List<Cell> ambiguousCells,
      @Nullable Grid solution,
      @Nullable Key key,
      @Nullable Difficulty difficulty,
      @Nullable Advice advice)
      implements Result {
    public Grid givens() {
      return puzzle.givens().orElseThrow();
    }

    /** Whether the answer key solves the puzzle, if there was one. */
    public @Nullable Boolean solutionValid() {
      return key == null ? null : key.verdict().valid();
    }

    @Override
    public String outcome() {
      return JsonWriter.id(solutions);
    }
  }

  /**
   * An answer key, judged against its puzzle.
   *
   * @param keyFor the puzzle's line, if the key is an item of its own; or else {@link Item#NO_LINE}
   */
  record Key(Verdict verdict, int keyFor) {
    /** The code of the warning for a key that could not be read. */
    public static final String UNREAD = "unread_key";
  }

  /**
   * From read.
   *
   * @param grid the player's progress, if there is any
   * @param link the link that it was read from, if any
   * @param linkForPlayers that link without its answer, if it was asked for
   */
  record Reading(
      Puzzle puzzle,
      @Nullable Grid grid,
      @Nullable Link link,
      @Nullable String linkForPlayers) implements Result {
    @Override
    public String outcome() {
      return "read";
    }
  }

  /** From an item of a batch that was refused. */
  record Failure(Problem problem) implements Result {
    @Override
    public String outcome() {
      return JsonWriter.id(problem.code);
    }
  }
}
