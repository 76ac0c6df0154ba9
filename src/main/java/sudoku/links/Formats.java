package sudoku.links;

import sudoku.json.Json;
import sudoku.json.JsonReader;
import sudoku.links.data.Node;
import sudoku.links.data.Refusals;
import sudoku.links.fpuzzles.FPuzzle;
import sudoku.links.maker.MakerPuzzle;
import sudoku.links.puzzle.Document;
import sudoku.problem.Problem;

/** Chooses the reader for a link's JSON. It is not in {@link Links}, which every request loads. */
final class Formats {
  private Formats() {}

  static Document read(String json) {
    Node root = new Node("puzzle", parse(json));
    return MakerPuzzle.isOne(root) ? new MakerPuzzle(root) : new FPuzzle(root);
  }

  private static Json parse(String json) {
    try {
      if (json.stripLeading().startsWith("{")) return JsonReader.parse(json);
    } catch (Problem e) {
      throw Refusals.damaged("its data is broken");
    }
    throw Refusals.damaged("it unpacks to something other than a puzzle");
  }
}
