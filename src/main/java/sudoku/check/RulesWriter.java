package sudoku.check;

import java.util.List;
import java.util.function.BiConsumer;
import sudoku.core.Box;
import sudoku.core.Cage;
import sudoku.core.Clue;
import sudoku.core.Rule;
import sudoku.core.Rules;
import sudoku.json.JsonWriter;

/** Writes rules in their one canonical spelling, which {@link RulesReader} reads back as they were. */
final class RulesWriter {
  private RulesWriter() {}

  static void write(JsonWriter out, Rules rules) {
    out.beginObject().member("size", rules.size());
    Box box = rules.box().orElse(null);
    if (box == null) ResultWriter.rows(out.name("regions"), rules.regions());
    else
      out.name("box")
          .beginObject()
          .member("rows", box.rows())
          .member("cols", box.cols())
          .endObject();
    if (rules.hasFallingDiagonal() && rules.hasRisingDiagonal()) out.member("diagonals", true);
    else if (rules.has(Rule.DIAGONAL))
      out.member("diagonals", rules.hasRisingDiagonal() ? "rising" : "falling");
    list(out, "extraRegions", rules.extraRegions(), ResultWriter::cells);
    list(out, "cages", rules.cages(), RulesWriter::cage);
    for (Rule rule : RulesReader.GRID_WIDE) {
      if (rules.has(rule)) out.member(RulesReader.memberFor(rule), true);
    }
    list(out, "clues", rules.clues(), RulesWriter::clue);
    out.endObject();
  }

  private static void cage(JsonWriter out, Cage cage) {
    out.beginObject();
    cage.sum().ifPresent(sum -> out.member("sum", sum));
    ResultWriter.cells(out.name("cells"), cage.cells());
    out.endObject();
  }

  private static void clue(JsonWriter out, Clue clue) {
    out.beginObject().member("type", clue.type().id());
    ResultWriter.cells(out.name("cells"), clue.cells());
    clue.value().ifPresent(value -> out.member("value", value));
    list(out, "digits", clue.digits(), JsonWriter::value);
    clue.bulb().ifPresent(bulb -> out.member("bulb", bulb));
    out.endObject();
  }

  /** An empty list is left out. */
  private static <T> void list(
      JsonWriter out, String name, List<T> list, BiConsumer<JsonWriter, T> element) {
    if (list.isEmpty()) return;
    out.name(name).beginArray();
    for (T next : list) element.accept(out, next);
    out.endArray();
  }
}
