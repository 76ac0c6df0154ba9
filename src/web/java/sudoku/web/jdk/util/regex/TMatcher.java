package sudoku.web.jdk.util.regex;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Stands in for {@link java.util.regex.Matcher}. */
public final class TMatcher implements TMatchResult {
  private final TPattern pattern;
  private final String text;

  private String region;
  private int regionStart;

  /** Where in the region {@link #find} goes on. */
  private int next;

  private RegExp.@Nullable Match match;

  TMatcher(TPattern pattern, String text) {
    this.pattern = pattern;
    this.text = text;
    region = text;
  }

  public static String quoteReplacement(String text) {
    return text.replace("\\", "\\\\").replace("$", "\\$");
  }

  public TMatcher region(int start, int end) {
    region = text.substring(start, end);
    regionStart = start;
    next = 0;
    return this;
  }

  public boolean matches() {
    return run(pattern.whole, 0);
  }

  public boolean lookingAt() {
    return run(pattern.atStart, 0);
  }

  public boolean find() {
    return run(pattern.anywhere, next);
  }

  private boolean run(RegExp expression, int from) {
    match = expression.match(region, from);
    if (match == null) return false;
    next = end() - regionStart;
    if (group().isEmpty())
      next += next < region.length() ? Character.charCount(region.codePointAt(next)) : 1;
    return true;
  }

  @Override
  public int start() {
    return regionStart + Objects.requireNonNull(match).start();
  }

  @Override
  public int end() {
    return start() + group().length();
  }

  @Override
  public String group() {
    return Objects.requireNonNull(match).text();
  }

  @Override
  public @Nullable String group(int number) {
    if (number == 0) return group();
    return Objects.requireNonNull(match).group(Translation.nameOfGroup(number));
  }

  public String replaceFirst(String replacement) {
    if (!region(0, text.length()).find()) return text;
    StringBuilder result = new StringBuilder().append(text, 0, start());
    appendExpanded(result, replacement);
    return result.append(text, end(), text.length()).toString();
  }

  public String replaceAll(String replacement) {
    return replaceAll(found -> replacement);
  }

  public String replaceAll(Function<TMatchResult, String> replacer) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (region(0, text.length()); find(); copied = end())
      appendExpanded(result.append(text, copied, start()), replacer.apply(this));
    return result.append(text, copied, text.length()).toString();
  }

  /** In a replacement, $0 to $9 stand for groups, and a backslash quotes the next character. */
  private void appendExpanded(StringBuilder result, String replacement) {
    for (int i = 0; i < replacement.length(); i++) {
      char character = replacement.charAt(i);
      if (character == '$')
        result.append(Objects.requireNonNullElse(group(replacement.charAt(++i) - '0'), ""));
      else result.append(character == '\\' ? replacement.charAt(++i) : character);
    }
  }
}
