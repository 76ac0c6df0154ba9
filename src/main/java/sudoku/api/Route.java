package sudoku.api;

import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;

/** Everything that the function serves. */
public enum Route {
  VALIDATE("POST", "/v1/validate"),
  VALIDATE_BATCH("POST", "/v1/validate/batch"),
  ANALYZE("POST", "/v1/analyze"),
  ANALYZE_BATCH("POST", "/v1/analyze/batch"),
  MODULE("GET", "/v1/sudoku-validator.js"),
  OPENAPI("GET", "/v1/openapi.yaml"),
  PAGE("GET", "/"),
  PAGE_SCRIPT("GET", "/playground.js"),
  PAGE_STYLE("GET", "/playground.css");

  public final String method;
  public final String path;

  Route(String method, String path) {
    this.method = method;
    this.path = path;
  }

  /** The match is exact: another spelling of a path would slip past the gateway's throttle for it. */
  public static @Nullable Route at(String path) {
    for (Route route : values()) {
      if (route.path.equals(path)) return route;
    }
    return null;
  }

  boolean isBatch() {
    return this == VALIDATE_BATCH || this == ANALYZE_BATCH;
  }

  Question question(Json request) {
    return analyzes() ? PuzzleQuestion.read(request) : GridQuestion.read(request);
  }

  Question question(Grid classic) {
    return analyzes()
        ? new PuzzleQuestion(Game.CLASSIC, classic, false)
        : new GridQuestion(Game.CLASSIC, classic);
  }

  private boolean analyzes() {
    return this == ANALYZE || this == ANALYZE_BATCH;
  }
}
