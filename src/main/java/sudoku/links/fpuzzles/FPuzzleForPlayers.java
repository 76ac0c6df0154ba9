package sudoku.links.fpuzzles;

import sudoku.links.data.LzPacker;
import sudoku.links.data.Node;
import sudoku.links.puzzle.Metadata;

/** Writes an f-puzzles link with nothing in it that could give the answer away. */
final class FPuzzleForPlayers {
  private static final String ADDRESS = "https://f-puzzles.com/?load=";

  private FPuzzleForPlayers() {}

  static String link(Node root) {
    Node puzzle = root.without("solution", "successMessage").changing(FPuzzleForPlayers::key);
    String data = LzPacker.pack(puzzle.toJson());
    int padding = -data.length() & 3;
    return ADDRESS + data + "=".repeat(padding);
  }

  private static Node key(Node key) {
    return switch (key.name()) {
      case "grid" -> key.changing(row -> row.changing(FPuzzleForPlayers::cell));
      case "cage", "killercage" -> Metadata.cagesForPlayers(key);
      default -> key;
    };
  }

  /** Pencil marks and highlights go too, since a solver leaves its findings in them. */
  private static Node cell(Node cell) {
    Node bare = cell.keeping(mark -> !FPuzzle.WORKING_MARKS.contains(mark.name()));
    return cell.get("given").isPresent() ? bare : bare.without("value");
  }
}
