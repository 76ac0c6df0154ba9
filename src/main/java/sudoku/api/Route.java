package sudoku.api;

import org.jspecify.annotations.Nullable;

/** Everything that the function serves. */
public enum Route {
  VALIDATE("POST", "/v1/validate"),
  VALIDATE_BATCH("POST", "/v1/validate/batch"),
  ANALYZE("POST", "/v1/analyze"),
  ANALYZE_BATCH("POST", "/v1/analyze/batch"),
  READ("POST", "/v1/read"),
  MODULE("GET", "/v1/sudoku-validator.js"),
  MODULE_TYPES("GET", "/v1/sudoku-validator.d.ts"),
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
}
