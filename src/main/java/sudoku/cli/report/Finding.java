package sudoku.cli.report;

import org.jspecify.annotations.Nullable;
import sudoku.cli.bank.Location;
import sudoku.cli.duplicates.Duplicates;
import sudoku.cli.duplicates.Fingerprint;
import sudoku.grade.Difficulty;
import sudoku.json.JsonWriter;

/**
 * What is kept of a job's result until its turn comes to be printed.
 *
 * @param label what to call the item, such as "Item 3: "; or ""
 * @param hasOtherRules whether it was judged by rules of its own, in spite of --rules
 * @param level how hard it is, if it was graded
 * @param output its JSON, or else its sentences, which are "" if there is nothing to say
 * @param fingerprint that of a puzzle, if duplicates are sought
 */
public record Finding(
    Location location,
    String label,
    Kind kind,
    boolean passed,
    boolean hasUnreadKey,
    boolean hasOtherRules,
    Difficulty.@Nullable Level level,
    String output,
    @Nullable Fingerprint fingerprint) {
  /** What was checked, as the summary counts it. */
  enum Kind {
    /** A grid, or a puzzle with no key. */
    ITEM,
    PUZZLE_WITH_KEY,
    /** The key of the puzzle just before it. */
    KEY,
    /** Nothing, since it could not be read. */
    ERROR
  }

  /** The same puzzle, failed as a duplicate of an earlier one. */
  Finding duplicateOf(Duplicates.Original original, boolean json) {
    Location first = original.location();
    String longer;
    if (json) {
      JsonWriter member = new JsonWriter().name("duplicateOf").beginObject();
      first.writeMembers(member);
      if (original.isDisguised()) member.member("disguised", true);
      longer = output.substring(0, output.lastIndexOf('}')) + "," + member.endObject() + "}";
    } else {
      String which = first.number() == 0 ? "the one" : "item " + first.number();
      String how = original.isDisguised() ? ", but relabelled or shuffled. " : ". ";
      longer = ("The puzzle is the same as " + which + " at " + first + how + output).strip();
    }
    return new Finding(
        location, label, kind, false, hasUnreadKey, hasOtherRules, level, longer, fingerprint);
  }
}
