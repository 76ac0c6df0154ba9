package sudoku.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The web package in target/web, called through its public functions in a Node.js process. */
final class CompiledJudge implements AutoCloseable {
  private static final String HOST = """
      import { createInterface } from "node:readline";
      const judge = await import(process.argv[1]);
      for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
        const [route, body] = JSON.parse(line);
        const answer = await judge[route](body, { retries: 0 }).catch((error) => error.problem);
        console.log(JSON.stringify(answer));
      }""";

  private static final ObjectMapper JSON =
      JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  private final Process node;
  private final Writer calls;
  private final BufferedReader answers;

  CompiledJudge() throws IOException {
    String entry = Path.of("target/web/index.js").toUri().toString();
    node = new ProcessBuilder("node", "--input-type=module", "-e", HOST, entry)
        .redirectError(Redirect.INHERIT)
        .start();
    calls = node.outputWriter(UTF_8);
    answers = node.inputReader(UTF_8);
  }

  /** The answer or the problem, as JSON. */
  String answer(String route, String body) {
    try {
      calls.append(JSON.writeValueAsString(List.of(route, body))).append('\n').flush();
      return Objects.requireNonNull(answers.readLine(), "Node.js has stopped.");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    node.destroy();
  }
}
