package sudoku.core.clues;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.search.Digits;

/**
 * Phrases for the message of a broken clue. They write a digit in braces, as in "{5}
 * at r1c1", so that {@link #withSymbols} can replace it with the puzzle's symbol.
 */
public final class Wording {
  private static final int LONGEST_LIST = 9;
  private static final Pattern DIGIT = Pattern.compile("\\{(\\d{1,2})}");

  private Wording() {}

  public static String withSymbols(String text, IntFunction<String> symbolOf) {
    return DIGIT
        .matcher(text)
        .replaceAll(
            digit -> Matcher.quoteReplacement(symbolOf.apply(Integer.parseInt(digit.group(1)))));
  }

  static String digit(int digit) {
    return "{" + digit + "}";
  }

  /** "1, 2 or 3" */
  public static String digits(int set, String conjunction) {
    List<String> digits = new ArrayList<>();
    for (int left = set; left != 0; left &= left - 1) digits.add(digit(Digits.lowest(left)));
    return list(digits, conjunction);
  }

  /** "5 at r1c1 and 4 at r1c2", for those of the cells that are filled; or "no digit yet". */
  public static String digitsAt(CellValues grid, int... cells) {
    List<String> parts = new ArrayList<>();
    for (int cell : cells) {
      if (grid.isFilled(cell))
        parts.add(digit(grid.at(cell)) + " at " + Positions.name(cell, grid.size()));
    }
    if (parts.size() > LONGEST_LIST) {
      int unlisted = parts.size() - (LONGEST_LIST - 1);
      parts.subList(LONGEST_LIST - 1, parts.size()).clear();
      parts.add(unlisted + " more");
    }
    return parts.isEmpty() ? "no digit yet" : list(parts, "and");
  }

  /** "12", or "from 12 to 20" */
  static String amount(long least, long greatest) {
    return least == greatest ? Long.toString(least) : "from " + least + " to " + greatest;
  }

  static String list(List<String> parts, String conjunction) {
    int last = parts.size() - 1;
    if (last == 0) return parts.get(0);
    return String.join(", ", parts.subList(0, last)) + " " + conjunction + " " + parts.get(last);
  }
}
