package sudoku.web.jdk.util;

import java.util.ArrayList;
import java.util.List;

/** Stands in for {@link java.util.StringJoiner}. */
public final class TStringJoiner {
  private final String delimiter;
  private final String prefix;
  private final String suffix;
  private final List<String> parts = new ArrayList<>();

  public TStringJoiner(CharSequence delimiter) {
    this(delimiter, "", "");
  }

  public TStringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    this.delimiter = delimiter.toString();
    this.prefix = prefix.toString();
    this.suffix = suffix.toString();
  }

  public TStringJoiner add(CharSequence part) {
    parts.add(String.valueOf(part));
    return this;
  }

  @Override
  public String toString() {
    return prefix + String.join(delimiter, parts) + suffix;
  }
}
