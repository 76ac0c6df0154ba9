package sudoku.local;

import java.io.IOException;
import java.net.BindException;
import java.util.List;
import sudoku.api.Route;
import sudoku.text.Excerpt;

/** The command line of {@code sudoku-validator.jar}. */
public final class Main {
  private static final String USAGE = """
      Usage: java -jar sudoku-validator.jar [--port N]

      Serves the Sudoku Validator API and its playground on 127.0.0.1.

        --port N   the port: 3000 by default, or 0 for any free one
        --help     this text
      """;

  private static final String SAMPLE =
      "132546987465879321798213654921435876354768219687192543576981432243657198819324765";

  private Main() {}

  public static void main(String[] args) throws IOException {
    List<String> words = List.of(args);
    if (words.contains("--help") || words.contains("-h")) {
      System.out.print(USAGE);
      return;
    }
    String line = args.length == 0 ? "--port 3000" : String.join(" ", words);
    int port = line.matches("--port[ =]\\d{1,5}")
        ? Integer.parseInt(line.substring("--port ".length()))
        : -1;
    if (port < 0 || port > 65_535) {
      System.err.print("Expected --port and a number from 0 to 65535, but got " + Excerpt.of(line)
          + ".\n\n" + USAGE);
      System.exit(2);
    }
    try {
      String url = new LocalGateway(port, System.out::print).url();
      System.out.println(
          "Sudoku Validator is at " + url + " (Ctrl+C stops it). Open that, or try:");
      System.out.println("  curl " + url + Route.VALIDATE.path + " -d " + SAMPLE);
    } catch (BindException e) {
      System.err.println("Port " + port + " is taken or not allowed (" + e.getMessage()
          + "). Choose another with --port N.");
      System.exit(1);
    }
  }
}
