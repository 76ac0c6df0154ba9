package sudoku.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import sudoku.check.Ignored;

/** The API reads no query string. It refuses one that holds part of a request, or that part would be lost. */
final class Query {
  private Query() {}

  static void check(String query) {
    for (String parameter : query.split("&", -1)) {
      Ignored.checkQueryParameter(decode(parameter.split("=", 2)[0]));
    }
  }

  private static String decode(String name) {
    try {
      return URLDecoder.decode(name, UTF_8);
    } catch (IllegalArgumentException brokenEscape) {
      return name;
    }
  }
}
