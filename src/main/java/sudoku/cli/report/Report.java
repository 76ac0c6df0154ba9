package sudoku.cli.report;

import java.util.List;
import sudoku.check.Task;
import sudoku.cli.bank.MemoryLimits;
import sudoku.cli.bank.Skipped;
import sudoku.cli.duplicates.Duplicates;
import sudoku.cli.duplicates.Fingerprint;
import sudoku.cli.terminal.ExitStatus;
import sudoku.cli.terminal.Terminal;

/** Prints findings in order, with progress for a person who is watching, and then a summary. */
public final class Report {
  private static final long PROGRESS_NANOS = 100_000_000;

  private final Terminal terminal;
  private final boolean json;
  private final Tally tally;
  private final Duplicates duplicates = new Duplicates(MemoryLimits.MOST_FINGERPRINTS);

  private String progress = "";
  private long progressTime;

  public Report(Task task, Terminal terminal, boolean json) {
    this.terminal = terminal;
    this.json = json;
    tally = new Tally(task);
  }

  public void add(List<Finding> findings) {
    StringBuilder lines = new StringBuilder();
    for (Finding next : findings) {
      Finding finding = failedIfSeen(next);
      tally.add(finding);
      if (!finding.output().isEmpty()) lines.append(line(finding)).append('\n');
    }
    if (!lines.isEmpty()) {
      showProgress("");
      terminal.print(lines);
    }
    if (terminal.isInteractive()
        && (progress.isEmpty() || System.nanoTime() - progressTime > PROGRESS_NANOS))
      showProgress(tally + "..");
  }

  /** Among JSON results there is no place for a summary, so what was skipped is told apart. */
  public ExitStatus finish(Skipped skipped) {
    showProgress("");
    skipped.sentences().forEach(this::summarize);
    summarize(tally.otherRules());
    if (!json) {
      summarize(tally.grades());
      summarize(tally.toString());
    }
    return tally.status();
  }

  private void summarize(String sentence) {
    if (sentence.isEmpty()) return;
    if (json) terminal.tell(sentence);
    else terminal.print(Terminal.printable(sentence) + "\n");
  }

  private Finding failedIfSeen(Finding finding) {
    Fingerprint fingerprint = finding.fingerprint();
    if (fingerprint == null) return finding;
    Duplicates.Original original = duplicates.add(fingerprint, finding.location());
    return original == null ? finding : finding.duplicateOf(original, json);
  }

  private String line(Finding finding) {
    return json
        ? Terminal.printableJson(finding.output())
        : Terminal.printable(finding.location() + ": " + finding.label() + finding.output());
  }

  private void showProgress(String next) {
    if (next.equals(progress)) return;
    terminal.err().append("\r" + " ".repeat(progress.length()) + "\r" + next).flush();
    progress = next;
    progressTime = System.nanoTime();
  }
}
