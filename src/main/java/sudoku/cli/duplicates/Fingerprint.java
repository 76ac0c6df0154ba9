package sudoku.cli.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import sudoku.core.Grid;
import sudoku.core.Rule;
import sudoku.core.Rules;

/**
 * What two puzzles share if they are the same: 128 bits of a SHA-256. A bank's puzzles and their
 * rules might not fit in memory, but these do.
 */
public record Fingerprint(long high, long low) {
  public static Fingerprint of(Grid puzzle, Rules rules) {
    int[][] rows = puzzle.toRows();
    String description = rules.equals(Rules.classic()) && isInRange(rows)
        ? Arrays.toString(CanonicalForm.of(rows))
        : puzzle + describe(rules);
    ByteBuffer digest = ByteBuffer.wrap(sha256().digest(description.getBytes(UTF_8)));
    return new Fingerprint(digest.getLong(), digest.getLong());
  }

  private static boolean isInRange(int[][] rows) {
    return Arrays.stream(rows).flatMapToInt(Arrays::stream).allMatch(v -> v >= 0 && v <= 9);
  }

  /** The order in which cages, extra regions and clues are listed makes no other puzzle. */
  private static String describe(Rules rules) {
    return List.of(
            Arrays.deepToString(rules.regions()),
            rules.hasFallingDiagonal(),
            rules.hasRisingDiagonal(),
            Stream.of(Rule.values())
                .filter(rule -> rule.isGridWide() && rules.has(rule))
                .toList(),
            sorted(rules.extraRegions()),
            sorted(rules.cages()),
            sorted(rules.clues()))
        .toString();
  }

  private static List<String> sorted(List<?> parts) {
    return parts.stream().map(Object::toString).sorted().toList();
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256.", e);
    }
  }
}
