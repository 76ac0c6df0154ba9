package sudoku.cli.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import sudoku.core.Cage;
import sudoku.core.Clue;
import sudoku.core.Grid;
import sudoku.core.Rule;
import sudoku.core.Rules;

/**
 * What is remembered of a puzzle. A bank's puzzles and their rules might not fit in memory, but
 * these do.
 *
 * @param identity what two puzzles share if they are the same
 * @param appearance a hash of the givens as they stand, which a disguise changes
 */
public record Fingerprint(Digest identity, int appearance) {
  private static final Set<String> CLASSIC = meaning(Rules.classic());

  /** The first 128 bits of a SHA-256. */
  record Digest(long high, long low) {
    static Digest of(String text) {
      try {
        ByteBuffer bytes =
            ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        return new Digest(bytes.getLong(), bytes.getLong());
      } catch (NoSuchAlgorithmException e) {
        throw new IllegalStateException("Every Java platform has SHA-256.", e);
      }
    }
  }

  public static Fingerprint of(Grid puzzle, Rules rules, Sameness sameness) {
    int[][] rows = puzzle.toRows();
    Set<String> meaning = rules.equals(Rules.classic()) ? CLASSIC : meaning(rules);
    String identity =
        sameness == Sameness.EVEN_IN_DISGUISE && meaning.equals(CLASSIC) && isInRange(rows)
            ? Arrays.toString(CanonicalForm.of(rows))
            : Arrays.deepToString(rows) + meaning;
    return new Fingerprint(Digest.of(identity), puzzle.hashCode());
  }

  private static boolean isInRange(int[][] rows) {
    return Arrays.stream(rows).flatMapToInt(Arrays::stream).allMatch(v -> v >= 0 && v <= 9);
  }

  /**
   * What the rules ask, as a sorted set, so that neither order nor repetition plays a part. {@link
   * Rules} gives the cells of a region or a cage in reading order, and gives boxes as regions.
   */
  private static Set<String> meaning(Rules rules) {
    Set<String> parts = new TreeSet<>();
    parts.add("regions " + Arrays.deepToString(rules.regions()));
    if (rules.hasFallingDiagonal()) parts.add("falling diagonal");
    if (rules.hasRisingDiagonal()) parts.add("rising diagonal");
    for (Rule rule : Rule.values()) {
      if (rule.isGridWide() && rules.has(rule)) parts.add(rule.id());
    }
    rules.extraRegions().forEach(cells -> parts.add("no repeat in " + cells));
    for (Cage cage : rules.cages()) {
      parts.add("no repeat in " + cage.cells());
      cage.sum().ifPresent(sum -> parts.add("total of " + sum + " in " + cage.cells()));
    }
    for (Clue clue : rules.canonicalClues()) parts.add(clue.toString());
    return parts;
  }
}
