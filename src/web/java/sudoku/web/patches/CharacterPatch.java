package sudoku.web.patches;

/** For {@link Character}. */
public final class CharacterPatch {
  private CharacterPatch() {}

  public static String toString(int codePoint) {
    return new String(Character.toChars(codePoint));
  }
}
