package sudoku.cli.bank;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static sudoku.Grids.PUZZLE;
import static sudoku.Grids.SOLVED;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import sudoku.cli.CommandFixture;

/** Status 0 means that all was checked and written, and one fault hides nothing else. */
@DisabledOnOs(OS.WINDOWS)
class FileProblemsTest extends CommandFixture {
  private static final String UNFINISHED = "." + SOLVED.substring(1);

  private static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  @Test
  void aLinkedFolderIsReadOnceAndALoopEnds() throws IOException {
    file("bank/good", SOLVED);
    file("elsewhere/bad", UNFINISHED);
    Files.createSymbolicLink(folder.resolve("bank/linked"), Path.of("../elsewhere"));
    Files.createSymbolicLink(folder.resolve("bank/twice"), Path.of("../elsewhere"));
    Files.createSymbolicLink(folder.resolve("elsewhere/back"), Path.of("../bank"));
    assertEquals("""
        1 bank/linked/bad:1: The grid has 1 empty cell.
        Checked 2 grids: 1 solved, 1 not solved.
        """, run("", "validate", folder + "/bank"));
  }

  @Test
  void whatIsNoFileIsNamedAndNotOpened() throws Exception {
    file("z", SOLVED);
    Files.createSymbolicLink(folder.resolve("broken"), Path.of("gone"));
    Files.createSymbolicLink(folder.resolve("device"), Path.of("/dev/zero"));
    Files.createSymbolicLink(folder.resolve("itself"), Path.of("itself"));
    assertEquals(0, new ProcessBuilder("mkfifo", folder + "/pipe").start().waitFor());
    List<String> lines = run("", "validate", folder.toString()).lines().toList();
    assertEquals("2 broken: It is a link to nothing.", lines.get(0));
    assertStarts("device: It is a pipe, socket or device.", lines.get(1));
    assertStarts("itself: It cannot be read: ", lines.get(2));
    assertStarts("pipe: It is a pipe, socket or device.", lines.get(3));
    assertEquals("Checked 1 grid: 1 solved, 0 not solved. 4 more could not be read.", lines.get(4));
  }

  @Test
  void aFolderThatVanishesIsNamedAndTheWalkGoesOn() throws IOException {
    file("a", "");
    Path doomed = Files.createDirectory(folder.resolve("b"));
    file("c/d", "");
    List<String> seen = new ArrayList<>();
    Folder.walk(
        folder,
        file -> seen.add(folder.relativize(file) + " " + doomed.toFile().delete()),
        (path, problem) -> seen.add(folder.relativize(path) + ": " + problem.detail));
    assertEquals(List.of("a true", "b: There is no such file.", "c/d false"), seen);
  }

  @Test
  void aFolderThatMayNotBeReadIsNamed() throws IOException {
    file("open", SOLVED);
    Path locked = Files.createDirectory(folder.resolve("locked"));
    Files.setPosixFilePermissions(locked, Set.of());
    assumeFalse(Files.isReadable(locked), "Root may read anything.");
    assertStarts(
        "2 locked: Permission to read it was denied.\nChecked 1 grid",
        run("", "validate", folder.toString()));
  }

  /** No system follows as many links in one path, so this fails for root too. */
  @Test
  void aFolderThatCannotBeReachedIsNamed() throws IOException {
    file("0/z", SOLVED);
    for (int i = 0; i < 100; i++) {
      Files.createDirectory(folder.resolve("" + (i + 1)));
      Files.createSymbolicLink(folder.resolve(i + "/next"), Path.of("../" + (i + 1)));
    }
    String output = run("", "validate", folder + "/0");
    assertTrue(output.matches("2 0(/next)+: It cannot be read: .*\nChecked 1 grid.*\n"), output);
  }

  @Test
  void aNameThatNamesNothingIsAnError() throws IOException {
    file("bare/.hidden", SOLVED);
    Files.createDirectory(folder.resolve("bare/inner"));
    assertStarts("2 : The name of the file is empty.", run(SOLVED, "validate", ""));
    assertStarts("2 a?b: It cannot be the name of a file", run("", "validate", "a\0b"));
    assertStarts("2 bare: The folder has no files.", run("", "validate", folder + "/bare"));
  }

  @Test
  void anEndlessLineEndsOnlyItsOwnFile() throws IOException {
    InputStream endless = new InputStream() {
      @Override
      public int read() {
        return '1';
      }

      @Override
      public int read(byte[] into, int offset, int length) {
        Arrays.fill(into, offset, offset + length, (byte) '1');
        return length;
      }
    };
    assertEquals(
        """
        2 bad:1: The grid has 1 empty cell.
        -:1: The grid has 1 empty cell.
        -:2: Nothing was read from here on. The line is too large for Java's memory. Split it, or raise -Xmx.
        Checked 3 grids: 1 solved, 2 not solved. 1 more could not be read.
        """,
        run(
            new SequenceInputStream(stream(UNFINISHED + "\n"), endless),
            "validate",
            file("bad", UNFINISHED),
            "-",
            file("good", SOLVED)));
  }

  @Test
  void aByteThatIsNotUtf8FarIntoAFileIsAnError() {
    InputStream wrong = new ByteArrayInputStream(new byte[] {(byte) 0xE9, '\n'});
    String output =
        run(new SequenceInputStream(stream((SOLVED + "\n").repeat(30_000)), wrong), "validate");
    assertStarts("2 -:", output);
    assertTrue(output.contains("Nothing was read from here on. It is not UTF-8."), output);
  }

  @Test
  void outputThatIsLostIsStatusTwo() {
    for (String option : List.of("--json", "--help", "--version", "-")) {
      assertEquals(
          "2 The output could not be written: No space left on device.\n",
          runWithLostOutput("No space left on device", option));
    }
    assertEquals("2 ", runWithLostOutput("Broken pipe", "--json"));
  }

  private String runWithLostOutput(String reason, String option) {
    OutputStream full = new OutputStream() {
      @Override
      public void write(int next) throws IOException {
        throw new IOException(reason);
      }
    };
    int status = run(stream(SOLVED), new OutputStreamWriter(full, UTF_8), "validate", option);
    return status + " " + errors;
  }

  @Test
  void aFileThatIsNoOptionsValueIsRefusedInASentence() throws IOException {
    List<String> files = List.of(
        file("bank", (PUZZLE + "\n").repeat(100_000)),
        file("two", (PUZZLE + "\n").repeat(2)),
        file("empty", ""),
        file("deep", "[".repeat(10_000)),
        folder.toString(),
        "/dev/zero",
        "");
    for (String option : List.of("--puzzle", "--rules")) {
      for (String file : files) {
        assertEquals("2 ", run(SOLVED, "validate", option, file));
        String said = errors.toString();
        assertTrue(said.matches(option + " \".*\" cannot be used\\. .*\n"), said);
        assertFalse(said.matches("(?s).*(body|route|own fault).*"), said);
      }
    }
  }

  @Test
  void aFilesNameNeverSteersTheTerminal() throws IOException {
    file("c\u001B.txt", UNFINISHED);
    assertStarts("1 c?.txt:1: ", run("", "validate", folder.toString()));
  }

  @Test
  void aCallersTextNeverSteersTheTerminal() throws IOException {
    String text = "a\u001B[2J\n\u009B\u202E\u2028\u007Fz";
    List<String> said = new ArrayList<>();
    for (String argument :
        List.of("", "--rules=", "--puzzle=", "--symbols=", "--time-limit=", "--json=", "--frob"))
      said.add(run("", "validate", argument + text) + errors);
    said.add(run("", text) + errors);
    said.add(run("", "--port", text) + errors);
    String quoted = new ObjectMapper().writeValueAsString(text);
    String item = "{'id': " + quoted + ", " + quoted + ": 1, 'grid': '" + UNFINISHED + "'}";
    said.add(run(item, "validate"));
    String json = run(item, "validate", "--json");
    said.add(json + errors);
    for (String output : said)
      assertFalse(output.matches("(?s).*(J\n|[\u001B\u009B\u202E\u2028\u007F]).*"), output);
    assertEquals(text, new ObjectMapper().readTree(json.substring(2)).get("id").asText());
  }
}
