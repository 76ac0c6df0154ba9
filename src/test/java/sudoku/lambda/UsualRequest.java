package sudoku.lambda;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import sudoku.Grids;

/** The requests that sites mostly make, whose cold start is measured and guarded. */
public enum UsualRequest {
  ARRAYS("POST", "/v1/validate", "{'grid':" + Grids.drawn(Grids.SOLVED) + "}", "solved"),
  LINE("POST", "/v1/validate", Grids.SOLVED, "solved"),
  /** The board's Check, with one wrong digit. */
  CHECK(
      "POST",
      "/v1/validate",
      "{'grid':" + Grids.drawn("69" + Grids.PUZZLE.substring(2)) + ",'puzzle':'" + Grids.PUZZLE
          + "','findMistakes':true}",
      "unsolvable"),
  MODULE("GET", "/v1/sudoku-validator.js", "", "sudoku-board");

  /** What its reply holds. */
  public final String expected;

  private final String method;
  private final String path;
  private final String body;

  UsualRequest(String method, String path, String body, String expected) {
    this.method = method;
    this.path = path;
    this.body = body.replace('\'', '"');
    this.expected = expected;
  }

  /** The sample event, with this request in it. */
  public String event() throws IOException {
    ObjectNode event =
        (ObjectNode) new ObjectMapper().readTree(Path.of("events/solved.json").toFile());
    event.put("routeKey", method + " " + path).put("rawPath", path).put("body", body);
    event.withObject("/requestContext/http").put("method", method).put("path", path);
    return event.toString();
  }
}
