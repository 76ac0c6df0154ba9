package sudoku.web.jdk.util.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Stands in for {@link java.util.regex.Pattern}. */
public final class TPattern {
  /** {@link String#split} compiles its pattern at each call. The judge has only a few dozen. */
  private static final Map<String, TPattern> COMPILED = new HashMap<>();

  private final String pattern;

  final RegExp anywhere;
  final RegExp atStart;
  final RegExp whole;

  private TPattern(String pattern) {
    this.pattern = pattern;
    String source = Translation.of(pattern);
    anywhere = RegExp.of(source, "gv");
    atStart = RegExp.of(source, "yv");
    whole = RegExp.of("(?:" + source + ")$", "yv");
  }

  public static TPattern compile(String pattern) {
    return COMPILED.computeIfAbsent(pattern, TPattern::new);
  }

  public String pattern() {
    return pattern;
  }

  public TMatcher matcher(CharSequence text) {
    return new TMatcher(this, text.toString());
  }

  public String[] split(CharSequence text) {
    return split(text, 0);
  }

  public String[] split(CharSequence input, int limit) {
    String text = input.toString();
    List<String> parts = new ArrayList<>();
    int from = 0;
    for (TMatcher gap = matcher(text); parts.size() + 1 != limit && gap.find(); from = gap.end()) {
      if (gap.end() > 0) parts.add(text.substring(from, gap.start()));
    }
    if (from == 0) return new String[] {text};
    parts.add(text.substring(from));
    while (limit == 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty())
      parts.remove(parts.size() - 1);
    return parts.toArray(new String[0]);
  }
}
