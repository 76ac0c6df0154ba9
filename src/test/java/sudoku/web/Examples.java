package sudoku.web;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.Grids;

/** Bodies from the docs and from the samples of other tests, and a way to damage them. */
final class Examples {
  private static final Pattern FENCED =
      Pattern.compile("(?ms)^(?:```|~~~)[^\n]*\n(.*?)^(?:```|~~~)$");
  private static final Pattern CURL_BODY = Pattern.compile(" -d '([^']*)'");
  private static final Pattern INLINE = Pattern.compile("`([^`\n]{8,})`");
  private static final Pattern LINK = Pattern.compile("(https://[^\\s\"'`)]++)");

  /** Where Java and JavaScript tend to differ: spaces, line ends, digits, case and numbers. */
  private static final List<String> ODDITIES = List.of(
      ("~ ~\t~\n~\r~\r\n~\0~\13~\f~\34~\u0085~\u00a0~\u2003~\u200b~\u2028~\u3000~\ufeff~\u0301~"
              + "0~5~５~٥~⑤~⑩~²~½~Ⅴ~𝟓~五~😀~x~X~é~ß~İ~ı~Σ~ſ~K~ǅ~"
              + "\"~'~\\~\\u00e9~\\ud800~,~;~|~#~$1~%~%2B~.~-~+~[~]~{~}~(~<~=~:~null~true~"
              + "-0~1.0~1e2~1E-2~0.1~1e999~2147483648~9223372036854775808")
          .split("~", -1));

  private Examples() {}

  /** Every block of code, body of a request, link, and longer span of code. */
  static List<String> inTheDocs() {
    String manual = pagesIn("README.md", "docs");
    return Stream.of(FENCED, CURL_BODY, INLINE, LINK)
        .flatMap(pattern -> found(pattern, manual))
        .distinct()
        .toList();
  }

  /** Grids in every spelling that is read. Most are 4×4. */
  static List<String> texts() {
    return found(FENCED, pagesIn("docs/text.md", "src/test/resources/texts")).toList();
  }

  static List<String> refusals() {
    return read(Path.of("src/test/resources/refusals.txt"))
        .lines()
        .map(line -> line.split(" => ", 2)[0]
            .replace("GRID", "'" + Grids.SOLVED + "'")
            .replace("ROWS", "'123456789',".repeat(7) + "'123456789'")
            .replace('\'', '"'))
        .toList();
  }

  /** Puts an oddity in some place, and may take out what was there. */
  static String damaged(String text, Random random) {
    int[] characters = text.codePoints().toArray();
    int from = random.nextInt(characters.length + 1);
    int to = Math.min(characters.length, from + random.nextInt(3));
    return new String(characters, 0, from)
        + ODDITIES.get(random.nextInt(ODDITIES.size()))
        + new String(characters, to, characters.length - to);
  }

  /** A request with this one member, under the rules of a 4×4. */
  static String small(String member, String text) {
    ObjectNode request = JsonNodeFactory.instance.objectNode().put(member, text);
    request.putObject("rules").put("size", 4);
    return request.toString();
  }

  private static Stream<String> found(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1));
  }

  private static String pagesIn(String... places) {
    List<Path> pages = new ArrayList<>();
    for (String place : places) {
      try (Stream<Path> files = Files.walk(Path.of(place))) {
        files.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return pages.stream().map(Examples::read).collect(joining("\n"));
  }

  private static String read(Path file) {
    try {
      return Files.readString(file).replace("\r", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
