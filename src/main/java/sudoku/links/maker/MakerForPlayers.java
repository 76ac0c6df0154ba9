package sudoku.links.maker;

import java.util.List;
import sudoku.links.data.LzPacker;
import sudoku.links.data.Node;
import sudoku.links.puzzle.Metadata;

/**
 * Writes a Sudoku Maker link with nothing in it that could give the answer away. Such a link is its
 * setter's working file, so this names what stays, and all else is left behind.
 */
final class MakerForPlayers {
  private static final String ADDRESS = "https://sudokumaker.app/?puzzle=";

  private static final String[] WHAT_STAYS =
      "name author comment type size width height minDigit maxDigit cells constraints export"
          .split(" ", -1);

  private MakerForPlayers() {}

  /** Takes the format's version, its puzzle, and the marks that a player sees in each cell. */
  static String link(Node version, Node puzzle, List<CellMarks> marks) {
    Node published = puzzle.only(WHAT_STAYS).changing(member -> member(member, marks));
    String json =
        "{\"formatVersion\":" + version.toJson() + ",\"puzzle\":" + published.toJson() + "}";
    return ADDRESS + LzPacker.pack(json).replace('/', '-').replace("+", "%2B");
  }

  private static Node member(Node member, List<CellMarks> marks) {
    return switch (member.name()) {
      case "cells" -> member.changingByIndex((cell, position) -> cell(cell, marks.get(position)));
      case "constraints" -> member.keeping(MakerPuzzle::isOn).changing(MakerForPlayers::constraint);
      case "export" ->
        member
            .only("sudokuPad")
            .changing(settings -> settings.only("showDigits", "showColorMarks"));
      default -> member;
    };
  }

  private static Node cell(Node cell, CellMarks marks) {
    Node bare = cell.get("given").isPresent() ? cell.only("value", "given") : cell.only();
    if (marks.center() != 0) bare = bare.plus("candidates", marks.center());
    if (marks.corner() != 0) bare = bare.plus("cornerPencilMarks", marks.corner());
    return marks.colors() == 0 ? bare : bare.plus("colors", marks.colors());
  }

  private static Node constraint(Node constraint) {
    return constraint.changing(
        member -> member.name().equals("cages") ? Metadata.cagesForPlayers(member) : member);
  }
}
