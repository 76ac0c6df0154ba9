package sudoku.cli.duplicates;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.cli.bank.Location;
import sudoku.cli.terminal.Stop;

/** Remembers where each puzzle was first seen. */
public final class Duplicates {
  /**
   * The first puzzle that a later one repeats.
   *
   * @param isDisguised whether the later one is relabelled or shuffled
   */
  public record Original(Location location, boolean isDisguised) {}

  private record Sighting(Location location, int appearance) {}

  private final Map<Fingerprint.Digest, Sighting> seen = new HashMap<>();
  private final long most;

  /** Takes how many different puzzles there is memory for. */
  public Duplicates(long most) {
    this.most = most;
  }

  /** Gives null unless the same puzzle came earlier. */
  public @Nullable Original add(Fingerprint puzzle, Location location) {
    Sighting first =
        seen.putIfAbsent(puzzle.identity(), new Sighting(location, puzzle.appearance()));
    if (seen.size() > most) {
      throw new Stop("The command stopped at " + location
          + ", since finding duplicates needs more memory than Java has. Raise -Xmx.");
    }
    if (first == null) return null;
    return new Original(first.location(), first.appearance() != puzzle.appearance());
  }
}
