package sudoku.text.entry;

import java.util.function.Predicate;
import sudoku.notation.Notation;

/**
 * What the caller has said about a text.
 *
 * @param linkTest whether a stripped text is a link to a puzzle
 * @param many whether the text is a batch, and not one grid
 * @param validates whether a record is read as an answer and its puzzle, and not as a puzzle and its key
 */
public record Options(
    Notation notation, Predicate<String> linkTest, boolean many, boolean validates) {
  /** For a batch whose records are puzzles and their keys. */
  public static Options forBank(Notation notation, Predicate<String> linkTest) {
    return new Options(notation, linkTest, true, false);
  }

  public boolean isLink(String text) {
    return linkTest.test(text.strip());
  }
}
