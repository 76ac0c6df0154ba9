package sudoku.io;

import static java.util.Spliterator.ORDERED;
import static java.util.Spliterators.spliteratorUnknownSize;

import java.util.Iterator;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import sudoku.core.Grid;
import sudoku.core.Rules;
import sudoku.core.Symbols;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.text.GridText;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;

/**
 * Reads grids as people type and save them: on one line, as rows, as a table or as a printed array.
 * Threads may share a reader.
 *
 * <pre>{@code
 * Grid grid = SudokuText.classic().grid(Files.readString(file));
 * }</pre>
 */
public final class SudokuText {
  private final Notation notation;

  private SudokuText(Notation notation) {
    this.notation = notation;
  }

  /** {@return a reader of 9×9 grids whose digits are written as numbers} */
  public static SudokuText classic() {
    return new SudokuText(new Notation(9, Symbols.none()));
  }

  /**
   * {@return a reader of grids of another size, or with other symbols}
   *
   * @param rules the rules, which give the size
   * @param symbols how the digits are written, or {@link Symbols#none()}
   * @throws IllegalArgumentException if there are symbols, but not one for each digit
   */
  public static SudokuText of(Rules rules, Symbols symbols) {
    if (symbols.size() != 0 && symbols.size() != rules.size()) {
      throw new IllegalArgumentException("There are " + symbols.size()
          + " symbols, but the grid has " + rules.size() + " digits.");
    }
    return new SudokuText(new Notation(rules.size(), symbols));
  }

  /**
   * {@return the one grid in a text} It is what {@link BankEntry#grid()} would be.
   *
   * @param text the grid, perhaps with titles, comments and frames
   * @throws IllegalArgumentException if the text is damaged, or has no grid or several. The message
   *     says where and why.
   */
  public Grid grid(String text) {
    try {
      return new BankEntry(GridText.one(text, notation, line -> false)).grid();
    } catch (ReadException e) {
      throw new IllegalArgumentException(BankEntry.message(e), e);
    }
  }

  /**
   * {@return every grid in a text, in order, with damaged ones in their places} Lines are read as
   * they are needed, and some thousands ahead at the start, so a bank may be of any size.
   *
   * @param lines the text, as from {@code Files.lines}. Closing the result closes it.
   * @throws IllegalArgumentException if the text has no grid, whole or damaged
   */
  public Stream<BankEntry> bank(Stream<String> lines) {
    return bank(lines, line -> {});
  }

  /**
   * {@return the same as {@link #bank(Stream)}} Each line of the text is then accounted for: it is
   * part of an entry, a gap, a comment or a frame, or it is reported.
   *
   * @param lines the text. Closing the result closes it.
   * @param passedOver gets the number of each line that was taken for a title or a heading, from 1
   *     and in order. It has had them all once the result has been read to its end.
   * @throws IllegalArgumentException if the text has no grid, whole or damaged
   */
  public Stream<BankEntry> bank(Stream<String> lines, IntConsumer passedOver) {
    try {
      Iterator<Entry> entries =
          GridText.all(lines.iterator(), Options.forBank(notation, line -> false), passedOver);
      return StreamSupport.stream(spliteratorUnknownSize(entries, ORDERED), false)
          .map(BankEntry::new)
          .onClose(lines::close);
    } catch (ReadException e) {
      lines.close();
      throw new IllegalArgumentException(BankEntry.message(e), e);
    }
  }
}
