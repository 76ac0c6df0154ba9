package sudoku.cli.report;

import java.util.EnumMap;
import java.util.Map;
import java.util.StringJoiner;
import sudoku.check.Task;
import sudoku.cli.report.Finding.Kind;
import sudoku.cli.terminal.ExitStatus;
import sudoku.cli.terminal.Words;
import sudoku.grade.Difficulty.Level;

/** Counts findings, for the summary and the exit status. */
final class Tally {
  private final Task task;
  private final Map<Level, Long> levels = new EnumMap<>(Level.class);
  private long passed;
  private long failed;
  private long keys;
  private long unreadKeys;
  private long withOtherRules;
  private long errors;
  private boolean lastPassed;

  Tally(Task task) {
    this.task = task;
  }

  void add(Finding finding) {
    Kind kind = finding.kind();
    if (kind == Kind.PUZZLE_WITH_KEY || kind == Kind.KEY) keys++;
    if (finding.hasUnreadKey()) unreadKeys++;
    if (finding.hasOtherRules() && kind != Kind.KEY) withOtherRules++;
    if (finding.level() != null) levels.merge(finding.level(), 1L, Long::sum);
    if (kind == Kind.ERROR) {
      errors++;
    } else if (kind != Kind.KEY) {
      if (finding.passed()) passed++;
      else failed++;
      lastPassed = finding.passed();
    } else if (lastPassed && !finding.passed()) {
      // A wrong key fails its puzzle, as it would on the same line.
      passed--;
      failed++;
    }
  }

  ExitStatus status() {
    if (errors + unreadKeys > 0) return ExitStatus.NOT_CHECKED;
    return failed > 0 ? ExitStatus.FALLS_SHORT : ExitStatus.WELL;
  }

  /** Says how many items were not judged by --rules; or "" if all were. */
  String otherRules() {
    if (withOtherRules == 0) return "";
    return "--rules did not apply to " + Words.count(withOtherRules, "item")
        + ", since an item's own rules come first.";
  }

  /** Such as "Graded 3 puzzles: 2 easy, 0 medium, 1 hard, 0 diabolical."; or "" if none was. */
  String grades() {
    if (levels.isEmpty()) return "";
    long graded = levels.values().stream().mapToLong(Long::longValue).sum();
    StringJoiner text =
        new StringJoiner(", ", "Graded " + Words.count(graded, "puzzle") + ": ", ".");
    for (Level level : Level.values()) text.add(levels.getOrDefault(level, 0L) + " " + level.id());
    return text.toString();
  }

  /** Such as "Checked 2 puzzles and 1 key: 1 passed, 1 failed. 3 more could not be read." */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("Checked ");
    if (task == Task.VALIDATE) {
      text.append(Words.count(passed + failed, "grid"));
      text.append(": " + passed + " solved, " + failed + " not solved.");
    } else {
      text.append(Words.count(passed + failed, "puzzle"));
      if (keys > 0) text.append(" and " + Words.count(keys, "key"));
      text.append(": " + passed + " passed, " + failed + " failed.");
    }
    if (errors > 0) text.append(" " + errors + " more could not be read.");
    if (unreadKeys > 0) {
      text.append(
          task == Task.VALIDATE
              ? " " + Words.count(unreadKeys, "further grid") + " went unchecked."
              : " " + Words.count(unreadKeys, "key") + " could not be read.");
    }
    return text.toString();
  }
}
