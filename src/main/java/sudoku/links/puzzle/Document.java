package sudoku.links.puzzle;

import java.util.Map;
import java.util.Optional;
import sudoku.core.Grid;
import sudoku.core.Rules;
import sudoku.links.drawings.Picture;

/** The JSON in a link, once it has been read. Each format has a class that implements this. */
public interface Document {
  Rules rules();

  Grid givens();

  /** The givens, and every digit that was entered beside them. */
  Grid digits();

  /** Whether those digits are a player's progress, and not the setter's solution. */
  boolean isPlayed();

  /** Its answer key, if it has a full one. */
  Optional<Grid> key();

  /** Its title, author and ruleset, as far as it has them. */
  Map<String, String> about();

  /** Whether it has a drawing that may stand for a rule which {@link #rules} lacks. */
  boolean hasUnreadDrawings();

  /** Reads the setter's drawings, which a verdict does not need. */
  Picture picture();

  /** Whether its setter hides a part of the picture until the player has solved the cells near it. */
  boolean hasFog();

  /** A link to the same puzzle in the same format, with no key and no entered digit in its data. */
  String linkForPlayers();
}
