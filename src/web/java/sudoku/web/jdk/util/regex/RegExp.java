package sudoku.web.jdk.util.regex;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** JavaScript's regular expression. */
abstract class RegExp implements JSObject {
  @JSBody(
      params = {"source", "flags"},
      script = "return new RegExp(source, flags);")
  static native RegExp of(String source, String flags);

  @JSBody(
      params = {"text", "from"},
      script = "this.lastIndex = from; return this.exec(text);")
  native @Nullable Match match(String text, int from);

  /** What {@code exec} gives. */
  abstract static class Match implements JSObject {
    @JSProperty("index")
    native int start();

    @JSBody(script = "return this[0];")
    native String text();

    @JSBody(
        params = "name",
        script = "var text = this.groups[name]; return text === undefined ? null : text;")
    native @Nullable String group(String name);
  }
}
