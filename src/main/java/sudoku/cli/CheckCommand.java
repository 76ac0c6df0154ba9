package sudoku.cli;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudoku.check.Input;
import sudoku.check.QuestionReader;
import sudoku.check.Task;
import sudoku.cli.bank.Arguments;
import sudoku.cli.bank.FileProblems;
import sudoku.cli.bank.Inputs;
import sudoku.cli.bank.Intake;
import sudoku.cli.bank.Skipped;
import sudoku.cli.duplicates.Sameness;
import sudoku.cli.report.JobRunner;
import sudoku.cli.report.Pipeline;
import sudoku.cli.report.Report;
import sudoku.cli.report.Sentences;
import sudoku.cli.terminal.Stop;
import sudoku.cli.terminal.Terminal;
import sudoku.json.Json;
import sudoku.json.JsonReader;
import sudoku.links.Links;
import sudoku.notation.Excerpt;
import sudoku.problem.Problem;

/** The commands that check files, and their options. */
@Command(
    mixinStandardHelpOptions = true,
    sortOptions = false,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:Everything was checked, and all is well.",
      "1:A grid or puzzle falls short, or stays unconfirmed or unknown.",
      "2:Something was not read or checked, or the output could not be written."
    })
abstract class CheckCommand implements Callable<Integer> {
  @Command(name = "validate", description = "Lists the grids that are not solved.")
  static final class Validate extends CheckCommand {
    @Option(
        names = "--puzzle",
        paramLabel = "FILE",
        description = "The puzzle that every grid must solve.")
    private @Nullable String puzzle;

    Validate(Terminal terminal) {
      super(Task.VALIDATE, terminal);
    }

    @Override
    QuestionReader withOwnOptions(QuestionReader reader) {
      return CheckCommand.with(
          reader, "--puzzle", puzzle, file -> reader.against(Input.body(Arguments.content(file))));
    }
  }

  @Command(
      name = "analyze",
      description = "Lists the puzzles that are not unique, or have a wrong answer key.")
  static final class Analyze extends CheckCommand {
    @Option(names = "--advise", description = "Say how to mend each puzzle that fails.")
    private boolean advise;

    @Option(names = "--grade", description = "Print how hard each unique puzzle is.")
    private boolean grade;

    @Option(names = "--solutions", description = "Print the solution of each unique puzzle.")
    private boolean solutions;

    @Option(
        names = "--duplicates",
        description = "Fail a puzzle that repeats an earlier one, even in disguise.")
    private boolean duplicates;

    @Option(
        names = "--exact-duplicates",
        description = "The same, but let a relabelled or shuffled puzzle pass.")
    private boolean exactDuplicates;

    Analyze(Terminal terminal) {
      super(Task.ANALYZE, terminal);
    }

    @Override
    QuestionReader withOwnOptions(QuestionReader reader) {
      return reader.asking(advise, grade, solutions);
    }

    @Override
    @Nullable
    Sameness duplicates() {
      if (exactDuplicates) return Sameness.EXACT;
      return duplicates ? Sameness.EVEN_IN_DISGUISE : null;
    }
  }

  private final Task task;
  private final Terminal terminal;

  @Option(
      names = "--rules",
      paramLabel = "JSON|FILE",
      description = "The rules, as in a request: {\"size\": 6}.")
  private @Nullable String rules;

  @Option(
      names = "--symbols",
      paramLabel = "S",
      description = "How the digits are written: ABCDEFGHI, or a JSON array.")
  private @Nullable String symbols;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "For each search; 10 by default.")
  private double seconds = 10;

  @Option(names = "--json", description = "Print every result as a line of JSON.")
  private boolean json;

  @Parameters(
      paramLabel = "FILE|FOLDER|-",
      description = "What to check; by default, standard input.")
  private @Nullable List<String> names;

  CheckCommand(Task task, Terminal terminal) {
    this.task = task;
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    if (!(seconds > 0)) throw new Stop("--time-limit must be more than 0.");
    QuestionReader common = withCommonOptions();
    QuestionReader reader = withOwnOptions(common);
    JobRunner runner = new JobRunner(
        Duration.ofNanos((long) (seconds * 1e9)),
        json,
        rules == null ? null : common.rules(),
        duplicates());
    Report report = new Report(task, terminal, json);
    Skipped skipped = new Skipped();
    try (Pipeline pipeline = new Pipeline(runner::run, report::add)) {
      Inputs inputs = new Inputs(reader, terminal.in(), new Intake(task, pipeline::add, skipped));
      for (String name : names == null ? List.of("-") : names) inputs.read(name);
      pipeline.finish();
    }
    return report.finish(skipped).code;
  }

  /** Which puzzles count as duplicates; null if none are sought. */
  @Nullable
  Sameness duplicates() {
    return null;
  }

  /** Adds the options that only this command has. */
  abstract QuestionReader withOwnOptions(QuestionReader reader);

  private QuestionReader withCommonOptions() {
    QuestionReader plain = new QuestionReader(new Links(Long.MAX_VALUE));
    QuestionReader ruled = with(plain, "--rules", rules, text -> plain.sharing(rules(text), null));
    return with(ruled, "--symbols", symbols, text -> ruled.sharing(null, symbols(text)));
  }

  /** The reader that an option's value makes, or the same one if the option is absent. */
  private static QuestionReader with(
      QuestionReader reader,
      String option,
      @Nullable String value,
      Function<String, QuestionReader> change) {
    try {
      return value == null ? reader : change.apply(Arguments.text(value));
    } catch (Problem e) {
      throw new Stop(option + " " + Excerpt.of(String.valueOf(value)) + " cannot be used. "
          + Sentences.about(e));
    }
  }

  private static Json rules(String value) {
    Json rules = Input.body(value.strip().startsWith("{") ? value : Arguments.content(value));
    if (rules.isObject()) return rules;
    throw FileProblems.unreadable("The file must hold a JSON object, such as {\"size\": 6}.");
  }

  private static Json symbols(String value) {
    return value.startsWith("[") && value.contains(",")
        ? JsonReader.parse(value)
        : Json.ofText(value);
  }
}
