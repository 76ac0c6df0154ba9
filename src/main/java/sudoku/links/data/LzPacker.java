package sudoku.links.data;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Packs text in the base64 form of lz-string, which {@link LzString} describes and unpacks. */
public final class LzPacker {
  private final String text;

  /** The dictionary: each phrase that the reader will know, and its code. */
  private final Map<String, Integer> codes = new HashMap<>();

  private final StringBuilder output = new StringBuilder();
  private int character;
  private int bitsInCharacter;

  private LzPacker(String text) {
    this.text = text;
  }

  /** The packed text, with no "=" at its end. */
  public static String pack(String text) {
    LzPacker packer = new LzPacker(text);
    String phrase = "";
    for (int start = 0; start < text.length(); start += phrase.length()) {
      phrase = packer.writePhrase(start, phrase);
    }
    packer.write(LzString.END, LzString.codeWidth(packer.codes.size()));
    packer.write(0, 6 - packer.bitsInCharacter);
    return packer.output.toString();
  }

  /** Writes the longest known phrase that starts here, or else a literal, and returns it. */
  private String writePhrase(int start, String previous) {
    int width = LzString.codeWidth(codes.size());
    char unit = text.charAt(start);
    String first = String.valueOf(unit);
    boolean isLiteral = !codes.containsKey(first);
    if (isLiteral) learn(first);
    if (start > 0) learn(previous + first);
    if (isLiteral) {
      boolean isWide = unit > 0xff;
      write(isWide ? 1 : 0, width);
      write(unit, isWide ? 16 : 8);
      return first;
    }
    int end = start + 1;
    while (end < text.length() && codes.containsKey(text.substring(start, end + 1))) end++;
    String phrase = text.substring(start, end);
    write(Objects.requireNonNull(codes.get(phrase)), width);
    return phrase;
  }

  private void learn(String phrase) {
    codes.put(phrase, LzString.FIRST_ENTRY + codes.size());
  }

  private void write(int code, int width) {
    for (int bit = 0; bit < width; bit++) {
      character = (character << 1) | ((code >> bit) & 1);
      if (++bitsInCharacter < 6) continue;
      output.append(LzString.ALPHABET.charAt(character));
      character = 0;
      bitsInCharacter = 0;
    }
  }
}
