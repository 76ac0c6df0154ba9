package sudoku.check;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.core.Advice;
import sudoku.core.Analysis.Solutions;
import sudoku.core.Cell;
import sudoku.core.Grid;
import sudoku.core.Progress;
import sudoku.core.Rule;
import sudoku.core.Symbols;
import sudoku.core.Verdict;
import sudoku.core.Violation;
import sudoku.grade.Difficulty;
import sudoku.grade.Technique;
import sudoku.json.Json;
import sudoku.json.JsonWriter;
import sudoku.links.Link;
import sudoku.links.Warning;
import sudoku.problem.Problem;

/** Writes results as the API's JSON. */
public final class ResultWriter {
  private ResultWriter() {}

  /** Writes the members of a result, into an object that the caller opens and closes. */
  public static void write(JsonWriter out, Result result) {
    if (result instanceof Result.OfGrid grid) verdict(out, grid);
    else if (result instanceof Result.OfPuzzle puzzle) analysis(out, puzzle, true);
    else if (result instanceof Result.Reading reading) reading(out, reading);
    else failure(out, (Result.Failure) result);
  }

  /**
   * The same, but a wrong key's violations are left out unless advice was asked for. They can be
   * many, and would take some answers past the limit on their size.
   */
  public static void writeBriefly(JsonWriter out, Result result) {
    if (result instanceof Result.OfPuzzle puzzle) analysis(out, puzzle, puzzle.advice() != null);
    else write(out, result);
  }

  /** Writes a problem as RFC 9457 problem details, into an object that the caller opens and closes. */
  public static void problem(JsonWriter out, Problem problem) {
    out.member("title", problem.code.title)
        .member("status", problem.code.status)
        .member("code", JsonWriter.id(problem.code))
        .member("detail", problem.detail);
    if (!problem.pointer.isEmpty()) out.member("pointer", problem.pointer);
    for (Map.Entry<String, Integer> member : problem.place().entrySet())
      out.member(member.getKey(), member.getValue());
  }

  private static void failure(JsonWriter out, Result.Failure failure) {
    problem(out.name("error").beginObject(), failure.problem());
    out.endObject();
  }

  /** Writes the members that tell an item from the others. */
  public static void label(JsonWriter out, Item item) {
    Json id = item.id();
    if (id != null) out.member("id", id);
    if (item.line() != Item.NO_LINE) out.member("line", item.line());
  }

  private static void verdict(JsonWriter out, Result.OfGrid result) {
    Verdict verdict = result.verdict();
    out.member("valid", result.standing() == Standing.SOLVED)
        .member("status", result.outcome())
        .member("emptyCells", verdict.emptyCells());
    out.name("checked").beginArray();
    for (Rule rule : verdict.checked()) out.value(rule.id());
    out.endArray();
    out.name("violations");
    if (result.breaksOnlyTheKey()) notTheKey(out);
    else violations(out, verdict.violations(), result.puzzle().symbols());
    Boolean matchesSolution = result.matchesSolution();
    if (matchesSolution != null) out.member("matchesSolution", matchesSolution);
    Progress progress = result.progress();
    if (progress != null) {
      out.member("outlook", JsonWriter.id(progress.outlook()));
      cells(out.name("mistakes"), progress.mistakes());
      out.member("mistakesComplete", progress.mistakesComplete());
    }
    grid(out, "grid", result.grid());
    warnings(out, result.puzzle());
  }

  private static void notTheKey(JsonWriter out) {
    out.beginArray().beginObject().member("rule", "solution");
    cells(out.name("cells"), List.of());
    out.member("message", Result.OfGrid.NOT_THE_KEY).endObject().endArray();
  }

  private static void analysis(JsonWriter out, Result.OfPuzzle result, boolean explainKey) {
    Grid givens = result.givens();
    out.member("solutions", result.outcome())
        .member("givens", givens.size() * givens.size() - givens.emptyCells());
    violations(out.name("violations"), result.violations(), result.puzzle().symbols());
    if (!result.ambiguousCells().isEmpty())
      cells(out.name("ambiguousCells"), result.ambiguousCells());
    grid(out, "solution", result.solution());
    Result.Key key = result.key();
    if (key != null) {
      if (key.keyFor() != Item.NO_LINE) out.member("keyFor", key.keyFor());
      out.member("solutionValid", key.verdict().valid());
      if (explainKey && !key.verdict().valid())
        violations(
            out.name("solutionViolations"),
            key.verdict().violations(),
            result.puzzle().symbols());
    }
    Difficulty difficulty = result.difficulty();
    if (difficulty != null) difficulty(out, difficulty);
    Advice advice = result.advice();
    if (advice != null) advice(out, result.solutions(), advice);
    warnings(out, result.puzzle());
  }

  private static void difficulty(JsonWriter out, Difficulty difficulty) {
    out.name("difficulty").beginObject().member("level", difficulty.level().id());
    Technique hardest = difficulty.technique().orElse(null);
    if (hardest != null) out.member("rating", hardest.rating()).member("technique", hardest.id());
    out.endObject();
  }

  private static void advice(JsonWriter out, Solutions solutions, Advice advice) {
    if (solutions == Solutions.NONE) cells(out.name("suspectGivens"), advice.suspectGivens());
    if (solutions == Solutions.UNIQUE) cells(out.name("spareGivens"), advice.spareGivens());
    if (solutions == Solutions.MULTIPLE) {
      out.name("settlingGivens").beginArray();
      for (Advice.Given given : advice.settlingGivens())
        place(out.beginObject(), given.cell()).member("digit", given.digit()).endObject();
      out.endArray();
    }
    out.member("adviceComplete", advice.complete());
  }

  private static void reading(JsonWriter out, Result.Reading result) {
    grid(out, "puzzle", result.puzzle().givens().orElseThrow());
    RulesWriter.write(out.name("rules"), result.puzzle().rules());
    grid(out, "grid", result.grid());
    Link link = result.link();
    if (link != null) {
      about(out, link.about());
      DrawingsWriter.write(out, link);
    }
    String forPlayers = result.linkForPlayers();
    if (forPlayers != null) out.member("link", forPlayers);
    warnings(out, result.puzzle());
  }

  private static void about(JsonWriter out, Map<String, String> about) {
    if (about.isEmpty()) return;
    out.name("about").beginObject();
    for (Map.Entry<String, String> text : about.entrySet())
      out.member(text.getKey(), text.getValue());
    out.endObject();
  }

  private static void violations(JsonWriter out, List<Violation> violations, Symbols symbols) {
    out.beginArray();
    for (Violation violation : violations) {
      out.beginObject().member("rule", violation.rule().id());
      if (violation instanceof Violation.Repeat repeat) {
        digit(out.member("index", repeat.index()), repeat.digit(), symbols);
      } else if (violation instanceof Violation.ChangedGiven given) {
        digit(out, given.digit(), symbols);
      } else if (violation instanceof Violation.OutOfRange range) {
        out.member("value", range.value());
      } else if (violation instanceof Violation.WrongSum sum) {
        out.member("index", sum.index())
            .member("expected", sum.expected())
            .member("actual", sum.actual());
      } else if (violation instanceof Violation.BrokenClue clue && clue.index().isPresent()) {
        out.member("index", clue.index().getAsInt());
      }
      cells(out.name("cells"), violation.cells());
      out.member("message", violation.message(symbols)).endObject();
    }
    out.endArray();
  }

  private static void digit(JsonWriter out, int digit, Symbols symbols) {
    out.member("digit", digit);
    if (symbols.size() > 0) out.member("symbol", symbols.symbol(digit));
  }

  private static void warnings(JsonWriter out, Puzzle puzzle) {
    if (puzzle.warnings().isEmpty()) return;
    out.name("warnings").beginArray();
    for (Warning warning : puzzle.warnings()) {
      out.beginObject()
          .member("code", warning.code())
          .member("message", warning.message())
          .endObject();
    }
    out.endArray();
  }

  private static void grid(JsonWriter out, String name, @Nullable Grid grid) {
    if (grid != null) rows(out.name(name), grid.toRows());
  }

  static void rows(JsonWriter out, int[][] rows) {
    out.beginArray();
    for (int[] row : rows) {
      out.beginArray();
      for (int value : row) out.value(value);
      out.endArray();
    }
    out.endArray();
  }

  static void cells(JsonWriter out, List<Cell> cells) {
    out.beginArray();
    for (Cell cell : cells) place(out.beginObject(), cell).endObject();
    out.endArray();
  }

  private static JsonWriter place(JsonWriter out, Cell cell) {
    return out.member("row", cell.row()).member("col", cell.col());
  }
}
