package sudoku.cli.duplicates;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.cli.bank.Location;
import sudoku.cli.terminal.Stop;

/** Remembers where each puzzle was first seen. */
public final class Duplicates {
  private final Map<Fingerprint, Location> seen = new HashMap<>();
  private final long most;

  /** Takes how many different puzzles there is memory for. */
  public Duplicates(long most) {
    this.most = most;
  }

  /** Where the same puzzle came earlier, or null if this is the first. */
  @Nullable
  public Location add(Fingerprint puzzle, Location place) {
    Location first = seen.putIfAbsent(puzzle, place);
    if (seen.size() <= most) return first;
    throw new Stop("The command stopped at " + place
        + ", since --duplicates needs more memory than Java has. Raise -Xmx.");
  }
}
