package sudoku.cli.bank;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/** Says in a sentence why a file was not checked, so that no stack trace is ever printed. */
public final class FileProblems {
  private FileProblems() {}

  public static Problem unreadable(String why) {
    return new Problem(Code.UNREADABLE_FILE, why);
  }

  public static Problem of(Throwable failure) {
    if (failure instanceof Problem problem) return problem;
    if (failure instanceof OutOfMemoryError) return MemoryLimits.tooLarge("It");
    if (failure instanceof NoSuchFileException) return unreadable("There is no such file.");
    if (failure instanceof AccessDeniedException)
      return unreadable("Permission to read it was denied.");
    if (failure instanceof CharacterCodingException)
      return unreadable("It is not UTF-8. Save it as UTF-8 text.");
    if (failure instanceof IOException other)
      return unreadable("It cannot be read: " + reason(other) + ".");
    if (failure.getCause() instanceof IOException cause) return of(cause);
    return new Problem(
        Code.INTERNAL_ERROR, "The command failed, which is its own fault: " + failure);
  }

  /** The system's words, without the file's name. */
  static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) return "No such file or folder";
    if (failure instanceof AccessDeniedException) return "Permission denied";
    return String.valueOf(
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage());
  }
}
