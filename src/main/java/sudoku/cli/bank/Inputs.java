package sudoku.cli.bank;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import sudoku.check.QuestionReader;
import sudoku.cli.terminal.Stop;
import sudoku.problem.Problem;

/** Reads what the command line names. Whatever goes wrong in one file, the next is still read. */
public final class Inputs {
  private final QuestionReader reader;
  private final InputStream standardInput;
  private final Intake intake;

  private interface Reading {
    void run() throws IOException;
  }

  public Inputs(QuestionReader reader, InputStream standardInput, Intake intake) {
    this.reader = reader;
    this.standardInput = standardInput;
    this.intake = intake;
  }

  /** Reads a file, all that is in a folder, or "-". */
  public void read(String name) {
    InputFile file = new InputFile(name, reader, intake);
    attempt(name, () -> {
      if (name.equals("-")) {
        file.read(standardInput, null);
        return;
      }
      Path path = Arguments.path(name);
      if (!Files.isDirectory(path)) file.read(path);
      else Folder.walk(path, this::readFound, (at, problem) -> fail(at.toString(), problem));
    });
  }

  /** It is opened by its path, which keeps the bytes of a name that the locale cannot spell. */
  private void readFound(Path path) {
    attempt(path.toString(), () -> new InputFile(path.toString(), reader, intake).read(path));
  }

  private void attempt(String name, Reading reading) {
    try {
      reading.run();
    } catch (Stop e) {
      throw e;
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
      fail(name, FileProblems.of(e));
    }
  }

  private void fail(String name, Problem problem) {
    intake.jobs().accept(Job.failed(Location.ofFile(name), problem));
  }
}
