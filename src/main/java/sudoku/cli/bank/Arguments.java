package sudoku.cli.bank;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import sudoku.problem.Problem;

/** Turns what was typed on the command line into text and files, or throws a {@link Problem}. */
public final class Arguments {
  /** Java decodes arguments by the locale, and puts this where it cannot. */
  private static final char UNDECODED = '\uFFFD';

  private Arguments() {}

  /** The argument itself, unless the locale has wrecked it. */
  public static String text(String argument) {
    refuseIfUndecoded(argument, "It");
    return argument;
  }

  static Path path(String name) {
    // Java takes "" for the current folder, but it comes from a variable that was never set.
    if (name.isEmpty()) throw FileProblems.unreadable("The name of the file is empty.");
    try {
      Path path = Path.of(text(name));
      if (!path.isAbsolute())
        refuseIfUndecoded(System.getProperty("user.dir"), "The name of the current folder");
      return path;
    } catch (InvalidPathException e) {
      throw FileProblems.unreadable("It cannot be the name of a file: " + e.getReason() + ".");
    }
  }

  /** The text of a file that an option names, which holds one puzzle or one set of rules. */
  public static String content(String name) {
    try (InputStream in = Files.newInputStream(path(name))) {
      byte[] bytes = in.readNBytes(MemoryLimits.LARGEST_ITEM + 1);
      if (bytes.length > MemoryLimits.LARGEST_ITEM)
        throw FileProblems.unreadable("The file is far too large to be about one puzzle.");
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      if (text.replace("\uFEFF", "").matches("[ \r\n]*"))
        throw FileProblems.unreadable("The file is empty.");
      return text;
    } catch (IOException e) {
      throw FileProblems.of(e);
    }
  }

  private static void refuseIfUndecoded(String text, String subject) {
    String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
    if (text.indexOf(UNDECODED) < 0 || encoding.equals("UTF-8")) return;
    throw FileProblems.unreadable(subject + " has characters that the locale's encoding, "
        + encoding + ", lacks. Use a UTF-8 locale, such as LC_ALL=C.UTF-8.");
  }
}
