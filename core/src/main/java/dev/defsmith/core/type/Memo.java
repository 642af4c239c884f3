package dev.defsmith.core.type;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/** Answers by the writing mod and the name. Safe for threads. */
final class Memo<T> {
  private final Map<String, Map<String, T>> byWriter = new ConcurrentHashMap<>();
  private final BiFunction<String, String, T> find;

  /**
   * @param find runs under no lock, as it loads classes; of two answers at once, the first stays
   */
  Memo(BiFunction<String, String, T> find) {
    this.find = find;
  }

  T get(String writer, String name) {
    Map<String, T> known = byWriter.get(writer);
    T answer = known == null ? null : known.get(name);
    return answer != null ? answer : put(writer, name, find.apply(writer, name));
  }

  private T put(String writer, String name, T answer) {
    return byWriter
        .computeIfAbsent(writer, mod -> new ConcurrentHashMap<>())
        .computeIfAbsent(name, first -> answer);
  }
}
