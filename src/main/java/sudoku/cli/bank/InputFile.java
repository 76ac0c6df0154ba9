package sudoku.cli.bank;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sudoku.check.QuestionReader;
import sudoku.check.RequestLimits;
import sudoku.json.Bytes;
import sudoku.json.JsonFile;
import sudoku.json.JsonSpan;

/** Hands one file of any size to the reader of its format. */
final class InputFile {
  /** How much is read to decide the format. Whatever the API takes as a body is seen whole. */
  private static final int START = RequestLimits.BODY_BYTES;

  private final String name;
  private final QuestionReader reader;
  private final Intake intake;

  InputFile(String name, QuestionReader reader, Intake intake) {
    this.name = name;
    this.reader = reader;
    this.intake = intake;
  }

  void read(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      read(in, Files.isRegularFile(path) ? path : null);
    }
  }

  /** Takes the file that the stream is of, unless it is a pipe and can be read only once. */
  void read(InputStream in, @Nullable Path file) throws IOException {
    byte[] start = in.readNBytes(START + 1);
    if (start.length <= START) {
      readSmall(start);
      return;
    }
    InputStream whole = new SequenceInputStream(new ByteArrayInputStream(start), in);
    if (!FileFormat.isJson(new String(start, UTF_8), false, reader.notation())) {
      readText(new InputStreamReader(whole, UTF_8.newDecoder()));
      return;
    }
    try (FileChannel json = file == null ? TemporaryCopy.of(whole) : FileChannel.open(file)) {
      readJson(Bytes.of(json));
    }
  }

  private void readSmall(byte[] bytes) throws IOException {
    String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    if (FileFormat.isJson(text, true, reader.notation())) readJson(Bytes.of(bytes));
    else readText(new StringReader(text));
  }

  private void readText(Reader text) {
    TextBank.read(name, text, reader, intake);
  }

  /** One JSON string stands for its text, as it does in the API. */
  private void readJson(Bytes bytes) throws IOException {
    JsonFile json = new JsonFile(bytes);
    JsonSpan text = json.onlyString();
    if (text != null) readText(text.content());
    else new JsonBank(name, intake).read(json, reader);
  }
}
