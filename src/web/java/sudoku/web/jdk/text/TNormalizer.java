package sudoku.web.jdk.text;

import org.teavm.jso.JSBody;

/** Stands in for {@link java.text.Normalizer}, with JavaScript's own. */
public final class TNormalizer {
  /** Named as in both languages. */
  public enum Form {
    NFD,
    NFC,
    NFKD,
    NFKC
  }

  private TNormalizer() {}

  public static String normalize(CharSequence text, Form form) {
    return normalized(text.toString(), form.name());
  }

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  private static native String normalized(String text, String form);
}
