package sudoku.text.entry;

import java.util.function.Predicate;
import sudoku.notation.Notation;

/**
 * What the caller has said about a text.
 *
 * @param linkTest whether a stripped text is a link to a puzzle
 * @param many whether the text is a batch, and not one grid
 */
public record Options(Notation notation, Predicate<String> linkTest, boolean many) {
  public boolean isLink(String text) {
    return linkTest.test(text.strip());
  }
}
