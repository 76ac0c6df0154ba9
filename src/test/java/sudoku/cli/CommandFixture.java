package sudoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import sudoku.cli.terminal.Terminal;

/** Runs the command in this process. In inputs and files, ' stands for ". */
public abstract class CommandFixture {
  protected static final String FOUR = "--rules={\"size\": 4}";

  /** A solved 4×4 grid, a puzzle with it as its one solution, and a puzzle with two. */
  protected static final String SMALL = "1234341221434321";

  protected static final String UNIQUE = ".234341221434321";
  protected static final String AMBIGUOUS = "..343412..434321";

  @TempDir
  protected Path folder;

  protected final StringWriter errors = new StringWriter();
  protected boolean isInteractive;

  /** Returns the exit status, a space and the output, with names that are relative to the folder. */
  protected String run(String input, String... args) {
    return run(new ByteArrayInputStream(input.replace('\'', '"').getBytes(UTF_8)), args);
  }

  protected String run(InputStream input, String... args) {
    StringWriter out = new StringWriter();
    int status = run(input, out, args);
    String prefix = folder + File.separator;
    String prefixInJson = prefix.replace("\\", "\\\\");
    return status + " " + out.toString().replace(prefix, "").replace(prefixInJson, "");
  }

  /** Returns the exit status. */
  protected int run(InputStream input, Writer out, String... args) {
    errors.getBuffer().setLength(0);
    return Main.run(new Terminal(input, out, new PrintWriter(errors), isInteractive), args);
  }

  /** A name in the folder, as this system writes it. */
  protected String path(String name) {
    return folder.resolve(name).toString();
  }

  protected String file(String name, String content) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), content.replace('\'', '"')).toString();
  }

  protected static void assertStarts(String expected, String actual) {
    assertEquals(
        expected, actual.substring(0, Math.min(actual.length(), expected.length())), actual);
  }
}
