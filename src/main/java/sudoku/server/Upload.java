package sudoku.server;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sudoku.check.RequestLimits;

/** A request's body. A large one waits in a temporary file, so that many cannot fill the heap. */
final class Upload implements AutoCloseable {
  private static final int LARGE = 32 << 10;

  private final byte[] start;
  private final @Nullable Path file;

  /** Reads the body to its end, and keeps enough of it to show whether it is over the limit. */
  Upload(InputStream body) throws IOException {
    start = body.readNBytes(LARGE);
    file = start.length < LARGE ? null : Files.createTempFile("sudoku-upload", null);
    if (file == null) return;
    try (OutputStream out = Files.newOutputStream(file)) {
      long kept = 0;
      // A client that is still sending would see a reset in place of its 413.
      for (byte[] part = start; part.length > 0; part = body.readNBytes(LARGE)) {
        if (kept <= RequestLimits.BODY_BYTES) out.write(part);
        kept += part.length;
      }
    } catch (IOException e) {
      Files.delete(file);
      throw e;
    }
  }

  boolean isLarge() {
    return file != null;
  }

  byte[] bytes() throws IOException {
    return file == null ? start : Files.readAllBytes(file);
  }

  @Override
  public void close() throws IOException {
    if (file != null) Files.delete(file);
  }
}
