package sudoku.cli.bank;

import static sudoku.cli.bank.JsonShapes.isNamed;
import static sudoku.cli.bank.JsonShapes.isShared;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.check.QuestionReader;
import sudoku.json.Json;
import sudoku.json.JsonSpan;
import sudoku.notation.Notation;

/**
 * A place in a site's JSON, where grids are written by the rules and symbols of the objects round it.
 * Those are read only when a value might be a grid, which a date or a short title cannot be.
 */
final class Scope {
  private final QuestionReader reader;

  /** The objects whose rules and symbols the reader does not have yet, from the outermost. */
  private final List<JsonSpan> objects;

  private @Nullable Notation notation;

  Scope(QuestionReader reader) {
    this(reader, List.of());
  }

  private Scope(QuestionReader reader, List<JsonSpan> objects) {
    this.reader = reader;
    this.objects = objects;
  }

  Scope within(JsonSpan object) {
    List<JsonSpan> deeper = new ArrayList<>(objects);
    deeper.add(object);
    return new Scope(reader, deeper);
  }

  Notation notation() {
    if (notation == null) notation = readNotation();
    return notation;
  }

  boolean isGrid(JsonSpan value) {
    return mayHoldAGrid(value) && JsonGrids.isGrid(value, notation());
  }

  /** Whether a value is a grid, or has one at any depth. A jigsaw's regions only look like one. */
  boolean holdsGrids(JsonSpan value) {
    if (!mayHoldAGrid(value) || isShared(value)) return false;
    if (value.outline().isObject()) return value.anyChild(within(value)::holdsGrids);
    return isGrid(value) || value.anyChild(this::holdsGrids);
  }

  private static boolean mayHoldAGrid(JsonSpan value) {
    return value.length() >= JsonGrids.SHORTEST && !JsonGrids.isDate(value);
  }

  private Notation readNotation() {
    List<Json> settings = new ArrayList<>();
    for (JsonSpan object : objects) {
      // A puzzle that is a link has a size of its own.
      for (JsonSpan member :
          JsonShapes.members(object, each -> isShared(each) || isNamed(each, "puzzle"))) {
        Json tree = JsonGrids.smallTree(member);
        if (tree != null) settings.add(tree);
      }
    }
    return settings.isEmpty()
        ? reader.notation()
        : reader.notationOf(objects.get(0).outline().with(settings));
  }
}
