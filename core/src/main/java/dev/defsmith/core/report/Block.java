package dev.defsmith.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.defsmith.core.diagnostic.Origin;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * One block of data in the page: nested JSON arrays, followed by the table of the words that repeat
 * in them. No text in it can end its script element.
 */
final class Block {
  private final StringBuilder json = new StringBuilder(1 << 16);
  private final Map<String, Integer> words = new LinkedHashMap<>();
  private boolean isFirst = true;

  Block(String kind) {
    json.append("<script type=\"application/json\" class=\"").append(kind).append("\">");
    open();
  }

  Block open() {
    next().append('[');
    isFirst = true;
    return this;
  }

  Block close() {
    json.append(']');
    isFirst = false;
    return this;
  }

  Block number(int number) {
    next().append(number);
    return this;
  }

  /** Writes the place of a text in the table. */
  Block word(String word) {
    Integer place = words.get(word);
    if (place == null) {
      place = words.size();
      words.put(word, place);
    }
    return number(place);
  }

  Block text(String text) {
    next().append('"');
    int written = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '"' || c == '\\' || c == '<') {
        json.append(text, written, i).append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
        written = i + 1;
      }
    }
    json.append(written == 0 ? text : text.substring(written)).append('"');
    return this;
  }

  /** Writes the mod, the file and the line. */
  Block place(Origin origin) {
    return word(origin.mod()).word(origin.file()).number(origin.line());
  }

  /** Writes an array that holds an array for each item. */
  <T> Block rows(Iterable<T> items, Consumer<T> cells) {
    open();
    for (T item : items) {
      open();
      cells.accept(item);
      close();
    }
    return close();
  }

  byte[] finish() {
    open();
    words.keySet().forEach(this::text);
    close().close();
    return json.append("</script>\n").toString().getBytes(UTF_8);
  }

  private StringBuilder next() {
    if (!isFirst) {
      json.append(',');
    }
    isFirst = false;
    return json;
  }
}
