package sudoku.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.function.IntFunction;

/**
 * Where a command reads and writes.
 *
 * @param isInteractive whether a person is watching, who would like to see progress
 */
public record Terminal(InputStream in, Writer out, PrintWriter err, boolean isInteractive) {
  /** Not through {@code System.out}, which would hide that a write has failed. */
  @SuppressWarnings("SystemConsoleNull") // On JDK 22 to 24 alone, a log gets the progress too.
  public static Terminal ofThisProcess() {
    return new Terminal(
        System.in,
        new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8),
        new PrintWriter(System.err, true, UTF_8),
        System.console() != null);
  }

  /** Writes lines that are already {@link #printable}, or throws {@link Stop}. */
  public void print(CharSequence lines) {
    try {
      out.append(lines).flush();
    } catch (IOException e) {
      // After "| head" the reader has had enough, and wants no message.
      boolean isClosedPipe = "Broken pipe".equals(e.getMessage());
      throw new Stop(
          isClosedPipe ? "" : "The output could not be written: " + e.getMessage() + ".");
    }
  }

  /** Writes one line to standard error. */
  public void tell(String line) {
    err.append(printable(line)).append('\n').flush();
  }

  /** A line with "?" for each character that could steer a terminal, or break or reorder a line. */
  public static String printable(String line) {
    return replaceUnprintable(line, character -> "?");
  }

  /** The same for JSON, which has them only in strings, where an escape keeps their value. */
  public static String printableJson(String json) {
    return replaceUnprintable(json, character -> {
      StringBuilder escapes = new StringBuilder();
      for (char unit : Character.toChars(character))
        escapes.append("\\u%04X".formatted((int) unit));
      return escapes.toString();
    });
  }

  private static String replaceUnprintable(String line, IntFunction<String> replacement) {
    if (isPlainAscii(line)) return line;
    StringBuilder shown = new StringBuilder();
    line.codePoints().forEach(character -> {
      if (isUnprintable(character)) shown.append(replacement.apply(character));
      else shown.appendCodePoint(character);
    });
    return shown.toString();
  }

  private static boolean isPlainAscii(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (line.charAt(i) < ' ' || line.charAt(i) > '~') return false;
    }
    return true;
  }

  private static boolean isUnprintable(int character) {
    int type = Character.getType(character);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR;
  }
}
