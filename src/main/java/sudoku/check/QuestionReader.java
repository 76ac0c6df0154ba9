package sudoku.check;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import sudoku.core.Rules;
import sudoku.json.Json;
import sudoku.json.Members;
import sudoku.links.Links;
import sudoku.notation.Notation;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;
import sudoku.text.GridText;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;

/**
 * Reads what a request asks, or throws the {@link Problem} that refuses it. Threads may share a
 * reader.
 */
public final class QuestionReader {
  private static final Code INVALID = Code.INVALID_REQUEST;

  private static final String[] VALIDATE_MEMBERS = {
    "grid", "puzzle", "solution", "findMistakes", "includeGrid", "rules", "symbols"
  };
  private static final String[] ANALYZE_MEMBERS = {
    "puzzle", "solution", "advise", "grade", "includeSolution", "rules", "symbols"
  };

  private final PuzzleReader puzzles;
  private final boolean advise;
  private final boolean grade;
  private final boolean includeSolution;

  /** A reader whose requests are classic unless they say otherwise. */
  public QuestionReader(Links links) {
    this(new PuzzleReader(links), false, false, false);
  }

  private QuestionReader(
      PuzzleReader puzzles, boolean advise, boolean grade, boolean includeSolution) {
    this.puzzles = puzzles;
    this.advise = advise;
    this.grade = grade;
    this.includeSolution = includeSolution;
  }

  /** A reader for requests that share these rules and symbols, unless they have their own. */
  public QuestionReader sharing(@Nullable Json rules, @Nullable Json symbols) {
    return new QuestionReader(puzzles.sharing(rules, symbols), advise, grade, includeSolution);
  }

  /** A reader that asks for advice, a grade or the solution on behalf of every puzzle to analyze. */
  public QuestionReader asking(boolean advise, boolean grade, boolean includeSolution) {
    return new QuestionReader(puzzles, advise, grade, includeSolution);
  }

  /**
   * A reader that validates every grid against one puzzle, by its rules. A request that brings its
   * own puzzle, rules or solution is refused, or a player could choose an easier one.
   */
  public QuestionReader against(Json request) {
    Members members = new Members(request, INVALID, "puzzle", "solution", "rules", "symbols");
    Puzzle only = keyed(puzzles.puzzle(members.subject("puzzle"), members), members);
    return new QuestionReader(puzzles.fixedTo(only), advise, grade, includeSolution);
  }

  /** The names of the members that a request may have. */
  public static List<String> members(Task task) {
    return List.of(task == Task.VALIDATE ? VALIDATE_MEMBERS : ANALYZE_MEMBERS);
  }

  /** The rules of each request that has none of its own. */
  public Rules rules() {
    return puzzles.rules();
  }

  /** How the cells of a text are written. */
  public Notation notation() {
    return puzzles.notation();
  }

  /** The same for a request, by its own rules and symbols. One that is refused has the usual. */
  public Notation notationOf(Json request) {
    try {
      return puzzles.notationOf(request);
    } catch (Problem e) {
      return notation();
    }
  }

  /** Reads a request object, or a bare grid. */
  public Question question(Task task, Json request) {
    return task == Task.VALIDATE ? validate(request) : analyze(request);
  }

  /** The entries of a text, for this task. See {@link GridText#all}. */
  public Iterator<Entry> entries(Task task, Iterator<String> lines, IntConsumer passedOver) {
    Options options = new Options(notation(), Links.IS_LINK, true, task == Task.VALIDATE);
    return GridText.all(lines, options, passedOver);
  }

  /** Reads one of those entries. */
  public Question question(Task task, Entry entry) {
    if (task == Task.VALIDATE) return new GridQuestion(puzzles.attempt(entry));
    Puzzle puzzle = puzzles.puzzle(entry);
    PuzzleQuestion question = new PuzzleQuestion(puzzle, advise, grade, includeSolution);
    if (entry instanceof Entry.Grids grids && grids.keyFor().isPresent()) {
      Entry.Grids before = grids.keyFor().get();
      question.checkAsKeyFor(puzzles.puzzle(before), before.line());
    }
    return question;
  }

  /** Says how a puzzle and its rules are understood. */
  public Result read(Json request) {
    Members members = new Members(request, INVALID, "puzzle", "forPlayers", "rules", "symbols");
    return puzzles.reading(members.subject("puzzle"), members);
  }

  private Question validate(Json request) {
    Members members = new Members(request, INVALID, VALIDATE_MEMBERS);
    Json grid = members.subject("grid");
    Json puzzle = members.neverNull("puzzle");
    puzzles.refuseIfFixed(puzzle != null || members.optional("solution") != null);
    Attempt attempt = puzzle == null
        ? puzzles.attempt(grid, members)
        : PuzzleReader.attempt(puzzles.puzzle(puzzle, members), grid);
    GridQuestion question =
        new GridQuestion(new Attempt(keyed(attempt.puzzle(), members), attempt.grid()));
    if (members.flag("includeGrid")) question.includeGrid();
    if (members.flag("findMistakes")) {
      question.findMistakes(
          members.required("findMistakes"), Objects.requireNonNullElse(puzzle, grid));
    }
    return question;
  }

  private Question analyze(Json request) {
    Members members = new Members(request, INVALID, ANALYZE_MEMBERS);
    return new PuzzleQuestion(
        keyed(puzzles.puzzle(members.subject("puzzle"), members), members),
        members.flag("advise") || advise,
        members.flag("grade") || grade,
        members.flag("includeSolution") || includeSolution);
  }

  /** The request's solution takes the place of any key that came with its puzzle. */
  private static Puzzle keyed(Puzzle puzzle, Members request) {
    Json solution = request.optional("solution");
    if (solution == null) return puzzle;
    return puzzle.withKey(new GridReader(puzzle.notation()).grid(solution));
  }
}
