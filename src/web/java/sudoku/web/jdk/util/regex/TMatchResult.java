package sudoku.web.jdk.util.regex;

import org.jspecify.annotations.Nullable;

/** Stands in for {@link java.util.regex.MatchResult}. */
public interface TMatchResult {
  int start();

  int end();

  String group();

  @Nullable
  String group(int number);
}
