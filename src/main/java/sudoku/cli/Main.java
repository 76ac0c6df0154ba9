package sudoku.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.BindException;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import sudoku.api.Route;
import sudoku.cli.bank.FileProblems;
import sudoku.cli.terminal.ExitStatus;
import sudoku.cli.terminal.Stop;
import sudoku.cli.terminal.Terminal;
import sudoku.server.LocalGateway;

/** The command line of {@code sudoku-validator.jar}. By itself it serves the API. */
@Command(
    name = "sudoku-validator",
    description = "Serves the API and its playground on 127.0.0.1, or checks files with a command.",
    mixinStandardHelpOptions = true)
public final class Main implements Callable<Integer> {
  private static final String SAMPLE =
      "132546987465879321798213654921435876354768219687192543576981432243657198819324765";

  private final Terminal terminal;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port: 3000 by default, or 0 for any free one.")
  private int port = 3000;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  public static void main(String[] args) {
    int status = run(Terminal.ofThisProcess(), args);
    if (status != 0) System.exit(status); // After 0, a server may be running.
  }

  /** Returns the exit status. Nothing is thrown, so no stack trace is ever printed. */
  static int run(Terminal terminal, String... args) {
    try {
      return execute(terminal, args);
    } catch (ParameterException e) {
      terminal.tell(String.valueOf(e.getMessage()));
      UnmatchedArgumentException.printSuggestions(e, terminal.err());
      e.getCommandLine().usage(terminal.err());
    } catch (ExecutionException e) {
      explain(terminal, Objects.requireNonNullElse(e.getCause(), e));
    } catch (RuntimeException | OutOfMemoryError e) {
      explain(terminal, e);
    }
    return ExitStatus.NOT_CHECKED.code;
  }

  private static int execute(Terminal terminal, String... args) {
    StringWriter help = new StringWriter();
    CommandLine line = new CommandLine(new Main(terminal))
        .addSubcommand(new CheckCommand.Validate(terminal))
        .addSubcommand(new CheckCommand.Analyze(terminal))
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(help));
    String version = "sudoku-validator "
        + Objects.requireNonNullElse(
            Main.class.getPackage().getImplementationVersion(), "(not packaged)");
    line.getCommandSpec().version(version);
    line.getSubcommands().values().forEach(command -> command.getCommandSpec().version(version));
    int status = line.getExecutionStrategy().execute(line.parseArgs(args));
    terminal.print(help.toString());
    return status;
  }

  private static void explain(Terminal terminal, Throwable failure) {
    if (failure instanceof Stop stop) {
      if (!stop.why.isEmpty()) terminal.tell(stop.why);
    } else if (failure instanceof OutOfMemoryError) {
      terminal.tell("Java ran out of memory, so the rest was not checked. Raise -Xmx.");
    } else {
      terminal.tell(FileProblems.of(failure).detail);
    }
  }

  @Override
  public Integer call() throws IOException {
    if (port < 0 || port > 65_535)
      throw new Stop("--port is " + port + "; it must be from 0 to 65535.");
    // A server goes on serving even if nothing reads its log.
    PrintWriter log = new PrintWriter(terminal.out(), true);
    try {
      String url =
          new LocalGateway(port, entry -> log.println(Terminal.printableJson(entry.strip()))).url();
      log.println("Sudoku Validator is at " + url + " (Ctrl+C stops it). Open that, or try:");
      log.println("  curl " + url + Route.VALIDATE.path + " -d " + SAMPLE);
      return 0;
    } catch (BindException e) {
      terminal.tell("Port " + port + " is taken or not allowed (" + e.getMessage()
          + "). Choose another with --port N.");
      return 1;
    }
  }
}
