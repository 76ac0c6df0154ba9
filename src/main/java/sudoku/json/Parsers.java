package sudoku.json;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ReaderBasedJsonParser;
import com.fasterxml.jackson.core.sym.CharsToNameCanonicalizer;
import com.fasterxml.jackson.core.util.BufferRecycler;

/**
 * Makes Jackson parsers without a {@code JsonFactory}. To verify that class the JVM loads every
 * parser and generator that Jackson has, which a cold start pays for.
 */
public final class Parsers {
  /** A number may be long here so that {@link JsonReader} can refuse it with its location. */
  private static final StreamReadConstraints CONSTRAINTS =
      StreamReadConstraints.builder().maxNumberLength(Integer.MAX_VALUE).build();

  private Parsers() {}

  /** A strict parser. It keeps no table of names, so colliding ones cannot slow it down. */
  public static JsonParser of(String json) {
    IOContext context = new IOContext(
        CONSTRAINTS,
        StreamWriteConstraints.defaults(),
        ErrorReportConfiguration.defaults(),
        new BufferRecycler(),
        ContentReference.redacted(),
        false);
    CharsToNameCanonicalizer names = CharsToNameCanonicalizer.createRoot(null).makeChild();
    return new ReaderBasedJsonParser(
        context, 0, null, null, names, json.toCharArray(), 0, json.length(), false);
  }
}
