package sudoku.lambda;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import sudoku.Grids;
import sudoku.api.Route;

/** The requests that sites mostly make, whose cold start is measured and guarded. */
public enum UsualRequest {
  ARRAYS(Route.VALIDATE, "{'grid':" + Grids.drawn(Grids.SOLVED) + "}", "solved"),
  LINE(Route.VALIDATE, Grids.SOLVED, "solved"),
  /** The board's Check, with one wrong digit. */
  CHECK(
      Route.VALIDATE,
      "{'grid':" + Grids.drawn("69" + Grids.PUZZLE.substring(2)) + ",'puzzle':'" + Grids.PUZZLE
          + "','findMistakes':true}",
      "unsolvable"),
  MODULE(Route.MODULE, "", "\"Content-Encoding\":\"gzip\"");

  /** What its reply holds. */
  public final String expected;

  private final Route route;
  private final String body;

  UsualRequest(Route route, String body, String expected) {
    this.route = route;
    this.body = body.replace('\'', '"');
    this.expected = expected;
  }

  /** The event of this request, from a browser. */
  public String event() throws IOException {
    ObjectNode event = event(route, body);
    event.withObject("/headers").put("accept-encoding", "gzip, deflate, br, zstd");
    return event.toString();
  }

  /** The sample event, with another request in it. */
  static ObjectNode event(Route route, String body) throws IOException {
    ObjectNode event =
        (ObjectNode) new ObjectMapper().readTree(Path.of("events/solved.json").toFile());
    event.put("routeKey", route.method + " " + route.path);
    event.put("rawPath", route.path).put("body", body);
    event.withObject("/requestContext/http").put("method", route.method).put("path", route.path);
    return event;
  }
}
