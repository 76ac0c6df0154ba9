package sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.json.PackageVersion;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's Java examples run with the library's jar alone. */
class JavaManualIT {
  private static final String EXAMPLE = "(?s)```java\\R(.*?)```";
  private static final String LIBRARY = System.getProperty("library.jar");

  @TempDir
  Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"docs/java.md", "docs/difficulty.md"})
  void theFirstProgramPrintsWhatItsCommentsSay(Path page) throws Exception {
    String program = found(EXAMPLE, Files.readString(page)).get(0);
    assertEquals(found("println\\(.*; // (.*)", program), run(program, LIBRARY));
  }

  @Test
  void theJudgeNeedsOnlyJacksonCore() throws Exception {
    String program = found(EXAMPLE, manual()).get(1);
    URL jackson = JsonFactory.class.getProtectionDomain().getCodeSource().getLocation();
    String classPath = LIBRARY + File.pathSeparator + Path.of(jackson.toURI());
    assertEquals(found("println\\(.*; // (.*)", program), run(program, classPath));
    assertTrue(manual().contains("<version>" + PackageVersion.VERSION + "</version>"));
  }

  @Test
  void theFragmentsRun() throws Exception {
    String puzzle = "5" + ".".repeat(80);
    Files.writeString(folder.resolve("puzzle.sdk"), puzzle);
    Files.writeString(folder.resolve("bank.sdm"), puzzle + "\n" + puzzle.substring(0, 80));
    List<String> examples = found(EXAMPLE, manual());
    List<String> output =
        run("""
        import java.nio.file.*; import java.util.*; import java.util.stream.*;
        import sudoku.core.*; import sudoku.io.*;
        class Example { public static void main(String[] args) throws Exception { %s } }
        """.formatted(String.join("", examples.subList(2, examples.size()))), LIBRARY);
    assertTrue(output.get(0).startsWith("1: [[5, 0,"), output.get(0));
    assertTrue(output.get(1).startsWith("2: Line 2 has 80 cells"), output.get(1));
  }

  private List<String> run(String program, String classPath) throws Exception {
    Files.writeString(folder.resolve("Example.java"), program);
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process run = new ProcessBuilder(
            java, "-Dfile.encoding=UTF-8", "-cp", classPath, "Example.java")
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .start();
    String output = new String(run.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, run.waitFor(), output);
    return output.lines().toList();
  }

  private static String manual() throws IOException {
    return Files.readString(Path.of("docs/java.md"));
  }

  private static List<String> found(String pattern, String text) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}
