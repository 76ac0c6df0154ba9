package sudoku.cli.bank;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import sudoku.problem.Problem;

/** Copies a pipe to a file. Large JSON is read more than once, since rules may follow their items. */
final class TemporaryCopy {
  private static final int PIECE = 64 << 10;

  private TemporaryCopy() {}

  /** The system deletes the file when it is closed, even if that is by the end of the process. */
  static FileChannel of(InputStream pipe) throws IOException {
    FileChannel copy = create();
    try {
      for (byte[] piece = pipe.readNBytes(PIECE); piece.length > 0; piece = pipe.readNBytes(PIECE))
        write(copy, ByteBuffer.wrap(piece));
      return copy;
    } catch (IOException | Problem e) {
      copy.close();
      throw e;
    }
  }

  private static FileChannel create() {
    try {
      return FileChannel.open(
          Files.createTempFile("sudoku-batch", null), READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw blameTheFolder(e);
    }
  }

  private static void write(FileChannel copy, ByteBuffer piece) {
    try {
      while (piece.hasRemaining()) copy.write(piece);
    } catch (IOException e) {
      throw blameTheFolder(e);
    }
  }

  private static Problem blameTheFolder(IOException failure) {
    return FileProblems.unreadable("Large JSON from a pipe is copied to the temporary folder "
        + System.getProperty("java.io.tmpdir") + ", which failed: " + FileProblems.reason(failure)
        + ". Name the file instead, or choose another folder with -Djava.io.tmpdir.");
  }
}
