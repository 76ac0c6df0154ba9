package sudoku.text.unwrap;

import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.text.common.Stage;
import sudoku.text.unwrap.SourceLine.Role;

/** Makes a line of the data in each {@code <game data="530070000…"/>}. */
final class XmlGames extends Stage<SourceLine, SourceLine> {
  private static final Pattern TAG = Pattern.compile("<game(?!\\S)");

  /** The value of an attribute (group 1), or else a whole game that has no such attribute. */
  private static final Pattern DATA = Pattern.compile(
      "(?<!\\S)data\\s*+=\\s*+[\"']([^\"']*+)|<game\\b(?![^<>]*\\sdata\\s*+=)[^<>]*+(?<=/)>");

  /** Whether the line before left a game's tag open. */
  private boolean isInTag;

  XmlGames(Iterator<SourceLine> lines) {
    super(lines);
  }

  @Override
  protected void take(SourceLine line) {
    String text = line.text();
    boolean hasTag = text.contains("<game") && !text.startsWith("#");
    if (!hasTag && !isInTag) {
      emit(line);
      return;
    }
    int lastTag = text.lastIndexOf("<game");
    boolean opensTag =
        hasTag && TAG.matcher(text).region(lastTag, text.length()).lookingAt();
    isInTag = (opensTag || isInTag) && text.indexOf('>', Math.max(0, lastTag)) < 0;
    Matcher data = DATA.matcher(text);
    if (!data.find()) {
      emit(line);
      return;
    }
    emit(new SourceLine(line.number(), DATA.matcher(text).replaceAll(" "), Role.TAGS));
    do {
      emit(new SourceLine(line.number(), data.group(1) == null ? "" : data.group(1), Role.GAME));
    } while (data.find());
  }
}
