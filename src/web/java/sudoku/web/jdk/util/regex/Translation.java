package sudoku.web.jdk.util.regex;

/**
 * Rewrites one of Java's regular expressions for JavaScript's, with the flag {@code v}. It knows the
 * syntax that the judge uses, and throws on the rest.
 */
final class Translation {
  private static final String LINE_ENDS = "\\n\\r\\x85\\u2028\\u2029";
  private static final String SPACES = "\\t-\\r ";

  /** Java's $ also matches before a line's end that closes the text. */
  private static final String END = "(?=(?:\\r\\n|(?!(?<=\\r)\\n)[" + LINE_ENDS + "])?$)";

  private final String pattern;
  private int at;
  private int groups;
  private int helperGroups;

  /** Those that are on, such as "i" after (?i). */
  private String flags = "";

  private Translation(String pattern) {
    this.pattern = pattern;
  }

  static String of(String pattern) {
    return new Translation(pattern).alternatives();
  }

  /** Groups go by name, because a possessive quantifier adds one, which would shift the numbers. */
  static String nameOfGroup(int number) {
    return "group" + number;
  }

  private String alternatives() {
    StringBuilder source = new StringBuilder();
    while (at < pattern.length() && !take(")")) source.append(take("|") ? "|" : quantified(atom()));
    return source.toString();
  }

  /** A lookahead never gives back what it has matched, so it can do a possessive quantifier's work. */
  private String quantified(String atom) {
    int start = at;
    if (take("{")) upTo('}');
    else if (!take("*") && !take("+") && !take("?")) return atom;
    String repeated = atom + pattern.substring(start, at);
    if (!take("+")) return take("?") ? repeated + "?" : repeated;
    String name = "helper" + ++helperGroups;
    return "(?=(?<" + name + ">" + repeated + "))\\k<" + name + ">";
  }

  private String atom() {
    if (take("(")) return group();
    if (take("^")) return "^";
    if (take("$")) return END;
    if (take(".")) return flags.contains("s") ? "[\\s\\S]" : "[^" + LINE_ENDS + "]";
    if (take("\\b")) return "\\b";
    for (int number = 1; number <= groups; number++) {
      if (take("\\" + number)) return "\\k<" + nameOfGroup(number) + ">";
    }
    return set();
  }

  private String group() {
    if (!take("?")) return body("(?<" + nameOfGroup(++groups) + ">", "");
    for (String kind : new String[] {"=", "!", "<=", "<!"}) {
      if (take(kind)) return body("(?" + kind, "");
    }
    int start = at;
    while ("isU".indexOf(pattern.charAt(at)) >= 0) at++;
    String moreFlags = pattern.substring(start, at);
    if (take(":")) return body("(?:", moreFlags);
    if (!take(")")) throw unknown();
    flags += moreFlags;
    return "";
  }

  private String body(String opening, String moreFlags) {
    String outerFlags = flags;
    flags += moreFlags;
    String source = opening + alternatives() + ")";
    flags = outerFlags;
    return source;
  }

  /** What matches one character, written so that it may also stand within brackets. */
  private String set() {
    if (take("[")) return bracketed();
    if (take("\\p{XDigit}")) return "[0-9a-fA-F]";
    if (take("\\p{")) return "\\p{" + upTo('}') + "}";
    if (take("\\d")) return flags.contains("U") ? "\\p{Nd}" : "\\d";
    if (!flags.contains("U")) {
      if (take("\\D")) return "\\D";
      if (take("\\w")) return "\\w";
      if (take("\\W")) return "\\W";
      if (take("\\s")) return "[" + SPACES + "]";
      if (take("\\S")) return "[^" + SPACES + "]";
    }
    int character = character();
    return range(character, character);
  }

  private String bracketed() {
    StringBuilder source = new StringBuilder(take("^") ? "[^[" : "[[");
    do {
      if (take("&&")) source.append("]&&[");
      boolean isRange = pattern.startsWith("-", at + 1)
          && "\\[".indexOf(pattern.charAt(at)) < 0
          && pattern.charAt(at + 2) != ']';
      source.append(isRange ? range(upTo('-').charAt(0), character()) : set());
    } while (!take("]"));
    return source + "]]";
  }

  /** Java ignores the case of ASCII letters alone. */
  private String range(int first, int last) {
    String source = first == last ? quoted(first) : quoted(first) + "-" + quoted(last);
    if (!flags.contains("i") || !isAsciiLetter(first)) return source;
    return "[" + source + quoted(first ^ ' ') + "-" + quoted(last ^ ' ') + "]";
  }

  private int character() {
    boolean isEscaped = take("\\");
    int character = pattern.codePointAt(at);
    at += Character.charCount(character);
    if (!isEscaped || !Character.isLetterOrDigit(character)) return character;
    int control = "tnfr".indexOf(character);
    if (control < 0) throw unknown();
    return "\t\n\f\r".charAt(control);
  }

  private static String quoted(int character) {
    return "\\u{" + Integer.toHexString(character) + "}";
  }

  private static boolean isAsciiLetter(int character) {
    return character < 128 && Character.isLetter(character);
  }

  private boolean take(String expected) {
    boolean isNext = pattern.startsWith(expected, at);
    if (isNext) at += expected.length();
    return isNext;
  }

  /** Takes the text before a character, and that character too. */
  private String upTo(char end) {
    String text = pattern.substring(at, pattern.indexOf(end, at + 1));
    at += text.length() + 1;
    return text;
  }

  private UnsupportedOperationException unknown() {
    return new UnsupportedOperationException(
        "Translation lacks the syntax near index " + at + " of " + pattern);
  }
}
