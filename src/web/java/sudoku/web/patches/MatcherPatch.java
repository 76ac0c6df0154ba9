package sudoku.web.patches;

import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;

/** For {@link Matcher}. */
public final class MatcherPatch {
  private MatcherPatch() {}

  public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
    StringBuffer text = new StringBuffer();
    matcher.reset();
    while (matcher.find()) matcher.appendReplacement(text, replacer.apply(matcher));
    return matcher.appendTail(text).toString();
  }
}
