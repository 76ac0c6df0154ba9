package sudoku.text.common;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A record of a bank, cut at one delimiter. {@code 7,"Lee, Ann",} has three fields. */
public final class Fields {
  /** The delimiter of a record whose fields are its words. None of them is ever blank. */
  public static final char SPACES = ' ';

  private final List<String> texts = new ArrayList<>(4);

  /** Where each field ends in the line. */
  private int[] ends = new int[4];

  public Fields(String line, char delimiter) {
    // A spreadsheet that took the whole record for one cell has put it in quotes.
    boolean mindsQuotes = delimiter != SPACES && line.indexOf('"') >= 0 && !isOneQuotation(line);
    int start = 0;
    while (start <= line.length()) {
      int end = line.indexOf(delimiter, mindsQuotes ? closingQuote(line, start) : start);
      if (end < 0) end = line.length();
      String text = unquoted(line.substring(start, end));
      if (delimiter != SPACES || !text.isEmpty()) {
        if (ends.length == count()) ends = Arrays.copyOf(ends, 2 * count());
        ends[count()] = end;
        texts.add(text);
      }
      start = end + 1;
    }
  }

  private static boolean isOneQuotation(String line) {
    String bare = line.strip();
    return bare.startsWith("\"") && bare.indexOf('"', 1) == bare.length() - 1;
  }

  /** Where the quotation that a field opens with ends; or its start, if it has none. */
  private static int closingQuote(String line, int start) {
    int open = start;
    while (line.startsWith(" ", open)) open++;
    if (!line.startsWith("\"", open)) return start;
    int close = quotationEnd(line, open + 1);
    return close == line.length() ? start : close;
  }

  /** Where an open quotation ends; or the line's length. Two quotes together stand for one. */
  public static int quotationEnd(String line, int from) {
    int close = line.indexOf('"', from);
    while (close >= 0 && line.startsWith("\"\"", close)) close = line.indexOf('"', close + 2);
    return close < 0 ? line.length() : close;
  }

  private static String unquoted(String field) {
    return (field.indexOf('"') < 0 ? field : field.replace("\"", "")).strip();
  }

  public int count() {
    return texts.size();
  }

  /** A field without its quotes and padding; "" if the record ends before it. */
  public String get(int column) {
    return column < texts.size() ? texts.get(column) : "";
  }

  public List<String> all() {
    return texts;
  }

  /** The column of the character at this index in the line. */
  public int columnAt(int index) {
    int found = Arrays.binarySearch(ends, 0, count(), index);
    return found < 0 ? -found - 1 : found;
  }
}
