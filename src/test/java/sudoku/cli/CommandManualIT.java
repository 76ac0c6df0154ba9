package sudoku.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's examples of the command. What {@code cat FILE} shows there is put in that file. */
@DisabledOnOs(OS.WINDOWS)
class CommandManualIT {
  private static final Pattern EXAMPLE = Pattern.compile("```console\n(.*?)```", Pattern.DOTALL);
  private static final Pattern STEP = Pattern.compile("\\$ (.*)\n((?:(?!\\$ ).*\n)*)");

  static Stream<String> examples() throws IOException {
    String pages = Files.readString(Path.of("docs/command.md"))
        + Files.readString(Path.of("docs/difficulty.md"));
    return EXAMPLE
        .matcher(pages.replace("\r", ""))
        .results()
        .map(example -> example.group(1))
        .filter(example -> example.contains("java -jar"));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void printsWhatThePageShows(String example, @TempDir Path folder) throws Exception {
    Shell shell = new Shell(folder);
    assumeFalse(
        example.contains("$ jq ") && shell.run("command -v jq").isEmpty(), "jq is not installed.");
    for (MatchResult step : STEP.matcher(example).results().toList()) {
      String command = step.group(1);
      String shown = step.group(2);
      if (command.startsWith("cat "))
        Files.writeString(folder.resolve(command.substring(4)), shown);
      else assertEquals(shown, shell.run(command), command);
    }
  }
}
