package dev.defsmith.tools.output;

import com.google.gson.stream.JsonWriter;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.xml.ResolvedDef;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A JSON object whose keys keep their order. */
public final class Json {
  private final Map<String, Object> members = new LinkedHashMap<>();

  /**
   * @param value a number, boolean, constant, {@code Json} or list of these; anything else is text
   */
  public Json with(String key, Object value) {
    members.put(key, value);
    return this;
  }

  /** Adds an array with one value for each item. */
  public <T> Json with(String key, List<T> items, Function<T, ?> value) {
    return with(key, items.stream().map(value).toList());
  }

  /** Adds {@code mod}, {@code file}, {@code line} and {@code column}. */
  public Json at(Origin origin) {
    return with("mod", origin.mod())
        .with("file", origin.file())
        .with("line", origin.line())
        .with("column", origin.column());
  }

  /** Names a def and its place. */
  public static Json of(ResolvedDef def) {
    return new Json()
        .with("type", def.element().name())
        .with("id", def.id())
        .at(def.element().origin());
  }

  public static Json of(Diagnostic diagnostic) {
    return new Json()
        .with("severity", diagnostic.severity())
        .with("code", diagnostic.code().id())
        .with("message", diagnostic.message())
        .with("help", diagnostic.help())
        .at(diagnostic.origin())
        .with("notes", diagnostic.notes())
        .with(
            "related",
            diagnostic.related(),
            other -> new Json().with("message", other.message()).at(other.origin()));
  }

  public void print(Channel out) {
    StringWriter text = new StringWriter();
    try (JsonWriter writer = new JsonWriter(text)) {
      writer.setIndent("  ");
      write(this, writer);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // JSON itself allows some control characters in strings.
    out.raw(Channel.escape(text.toString(), "\n"));
    out.line();
  }

  private static void write(Object value, JsonWriter writer) throws IOException {
    if (value instanceof Json object) {
      writer.beginObject();
      for (Map.Entry<String, Object> member : object.members.entrySet()) {
        write(member.getValue(), writer.name(member.getKey()));
      }
      writer.endObject();
    } else if (value instanceof List<?> items) {
      writer.beginArray();
      for (Object item : items) {
        write(item, writer);
      }
      writer.endArray();
    } else if (value instanceof Number number) {
      writer.value(number);
    } else if (value instanceof Boolean flag) {
      writer.value(flag);
    } else {
      writer.value(value instanceof Enum<?> constant ? Words.id(constant) : value.toString());
    }
  }
}
