package sudoku.api;

import com.fasterxml.jackson.core.io.JsonStringEncoder;

/**
 * Builds JSON text, with Jackson's escaping. Jackson's generators would do the same, but loading
 * one costs a cold start more than all of the validator.
 */
public final class JsonWriter {
  private final StringBuilder text = new StringBuilder();
  private boolean needsComma;
  private int measured;
  private int escapedBytes;

  public JsonWriter beginObject() {
    return append("{", false);
  }

  public JsonWriter endObject() {
    needsComma = false;
    return append("}", true);
  }

  JsonWriter beginArray() {
    return append("[", false);
  }

  JsonWriter endArray() {
    needsComma = false;
    return append("]", true);
  }

  public JsonWriter name(String name) {
    value(name);
    needsComma = false;
    return append(":", false);
  }

  JsonWriter value(String value) {
    append("\"", true);
    JsonStringEncoder.getInstance().quoteAsString(value, text);
    text.append('"');
    return this;
  }

  JsonWriter value(long value) {
    return append(Long.toString(value), true);
  }

  public JsonWriter member(String name, String value) {
    return name(name).value(value);
  }

  public JsonWriter member(String name, long value) {
    return name(name).value(value);
  }

  public JsonWriter member(String name, boolean value) {
    return name(name).append(Boolean.toString(value), true);
  }

  /** The bytes that the text so far takes as a string in other JSON, as in a Lambda reply. */
  int escapedBytes() {
    for (; measured < text.length(); measured++) {
      char next = text.charAt(measured);
      if (next >= 0x800 && !Character.isSurrogate(next)) escapedBytes += 3;
      else escapedBytes += next >= 0x80 || next == '"' || next == '\\' ? 2 : 1;
    }
    return escapedBytes;
  }

  private JsonWriter append(String token, boolean endsValue) {
    if (needsComma) text.append(',');
    text.append(token);
    needsComma = endsValue;
    return this;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
