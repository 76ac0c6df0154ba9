package sudoku.cli.terminal;

import java.util.Collection;
import java.util.stream.Collectors;

/** Counts and lists, as the command prints them. */
public final class Words {
  private Words() {}

  /** "1 key", "2 keys". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** "r1c1, r1c2", or "r1c1, r1c2 and more" if there are more than {@code most} in all. */
  public static String firstOf(Collection<?> first, long total, int most) {
    return first.stream().limit(most).map(Object::toString).collect(Collectors.joining(", "))
        + (total > most ? " and more" : "");
  }
}
