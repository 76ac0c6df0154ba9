package sudoku.cli.report;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import sudoku.check.Item;
import sudoku.check.Puzzle;
import sudoku.check.Result;
import sudoku.check.ResultWriter;
import sudoku.check.Standing;
import sudoku.cli.bank.FileProblems;
import sudoku.cli.bank.Job;
import sudoku.cli.bank.Location;
import sudoku.cli.duplicates.Fingerprint;
import sudoku.cli.duplicates.Sameness;
import sudoku.cli.report.Finding.Kind;
import sudoku.core.Analysis.Solutions;
import sudoku.core.Budget;
import sudoku.core.Rules;
import sudoku.grade.Difficulty;
import sudoku.json.Json;
import sudoku.json.JsonWriter;
import sudoku.links.Warning;
import sudoku.notation.Excerpt;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/**
 * Runs a job, on any thread, and puts its result into words or JSON. It never throws.
 *
 * @param rules those of --rules; null without that option
 * @param duplicates which puzzles count as duplicates; null if none are sought
 */
public record JobRunner(
    Duration timeLimit,
    boolean json,
    @Nullable Rules rules,
    @Nullable Sameness duplicates) {
  public Finding run(Job job) {
    try {
      Item item = job.item().get();
      if (item.needsSearch()) item.search(Budget.of(timeLimit));
      return finding(job, item.id(), item.result());
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      return finding(job, null, new Result.Failure(FileProblems.of(e)));
    }
  }

  private Finding finding(Job job, @Nullable Json id, Result result) {
    Kind kind = kind(result);
    Puzzle judgedBy = puzzle(result);
    boolean passed = passed(result, kind);
    String output = json
        ? toJson(job.location(), id, result)
        : member(job, result) + Sentences.about(result, passed);
    boolean mayBeNamed = !json && (!output.isEmpty() || duplicates != null);
    return new Finding(
        job.location(),
        mayBeNamed ? label(job, id) : "",
        kind,
        passed,
        judgedBy != null && hasUnreadKey(judgedBy),
        judgedBy != null && rules != null && !rules.equals(judgedBy.rules()),
        level(result),
        output,
        duplicates != null && kind != Kind.KEY && result instanceof Result.OfPuzzle puzzle
            ? Fingerprint.of(puzzle.givens(), puzzle.puzzle().rules(), duplicates)
            : null);
  }

  private static String label(Job job, @Nullable Json id) {
    String name = id != null ? id.describe() : position(job);
    return name.isEmpty() ? "" : "Item " + name + ": ";
  }

  /** "3" in the outermost list, "3 in /hard" in another, and "/monday" in none. */
  private static String position(Job job) {
    String pointer = job.pointer().get();
    int number = job.location().number();
    if (number == 0) return pointer;
    String list = pointer.substring(0, pointer.lastIndexOf('/'));
    return list.isEmpty() || list.equals("/items") ? "" + number : number + " in " + list;
  }

  /** Names the member whose grid cannot be read, since "Row 2" may be the puzzle's or the key's. */
  private static String member(Job job, Result result) {
    if (!(result instanceof Result.Failure failure)) return "";
    Problem problem = failure.problem();
    boolean isInAGrid = problem.code == Code.INVALID_SHAPE || problem.code == Code.INVALID_CELL;
    String inside = job.pointer().get() + "/";
    if (!isInAGrid || !problem.pointer.startsWith(inside)) return "";
    String name = problem.pointer.substring(inside.length()).split("/", 2)[0];
    boolean isRowNumber = name.chars().allMatch(Character::isDigit);
    String quoted = Excerpt.of(name);
    return isRowNumber || problem.detail.startsWith(quoted) ? "" : "In " + quoted + ": ";
  }

  private static Kind kind(Result result) {
    if (result instanceof Result.OfGrid) return Kind.ITEM;
    if (!(result instanceof Result.OfPuzzle puzzle)) return Kind.ERROR;
    Result.Key key = puzzle.key();
    if (key == null) return Kind.ITEM;
    return key.keyFor() == Item.NO_LINE ? Kind.PUZZLE_WITH_KEY : Kind.KEY;
  }

  private static @Nullable Puzzle puzzle(Result result) {
    if (result instanceof Result.OfGrid grid) return grid.puzzle();
    return result instanceof Result.OfPuzzle puzzle ? puzzle.puzzle() : null;
  }

  private static boolean hasUnreadKey(Puzzle puzzle) {
    for (Warning warning : puzzle.warnings()) {
      if (warning.code().equals(Result.Key.UNREAD)) return true;
    }
    return false;
  }

  private static Difficulty.@Nullable Level level(Result result) {
    Difficulty difficulty = result instanceof Result.OfPuzzle puzzle ? puzzle.difficulty() : null;
    return difficulty == null ? null : difficulty.level();
  }

  private static boolean passed(Result result, Kind kind) {
    if (result instanceof Result.OfGrid grid)
      return grid.standing() == Standing.SOLVED && !Boolean.FALSE.equals(grid.matchesSolution());
    return result instanceof Result.OfPuzzle puzzle
        && !Boolean.FALSE.equals(puzzle.solutionValid())
        && (kind == Kind.KEY || puzzle.solutions() == Solutions.UNIQUE);
  }

  private static String toJson(Location location, @Nullable Json id, Result result) {
    JsonWriter out = new JsonWriter().beginObject();
    location.writeMembers(out);
    if (id != null) out.member("id", id);
    ResultWriter.write(out, result);
    return out.endObject().toString();
  }
}
