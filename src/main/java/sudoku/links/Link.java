package sudoku.links;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import sudoku.core.Grid;
import sudoku.core.Rules;
import sudoku.links.drawings.Picture;
import sudoku.links.puzzle.Document;

/**
 * What a link holds.
 *
 * @param digits the givens, and every digit that was entered beside them
 * @param isPlayed whether those digits are a player's progress, and not the setter's solution
 * @param key its answer key, if it has a full one
 * @param about its title, author and ruleset, as far as it has them
 * @param picture reads the setter's drawings, which a verdict does not need
 * @param hasFog whether its setter hides a part of the picture at first
 * @param forPlayers writes it anew, with no key and no entered digit
 */
public record Link(
    Rules rules,
    Grid givens,
    Grid digits,
    boolean isPlayed,
    Optional<Grid> key,
    Map<String, String> about,
    List<Warning> warnings,
    Supplier<Picture> picture,
    boolean hasFog,
    Supplier<String> forPlayers) {
  private static final Warning UNREAD_DRAWINGS = new Warning(
      "unread_drawings",
      "The puzzle has drawings or coloured cells that belong to no rule in its link. If they stand for a rule in its text, that rule was not checked.");

  static Link of(Document document) {
    return new Link(
        document.rules(),
        document.givens(),
        document.digits(),
        document.isPlayed(),
        document.key(),
        document.about(),
        document.hasUnreadDrawings() ? List.of(UNREAD_DRAWINGS) : List.of(),
        document::picture,
        document.hasFog(),
        document::linkForPlayers);
  }
}
