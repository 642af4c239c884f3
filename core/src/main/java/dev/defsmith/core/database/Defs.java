package dev.defsmith.core.database;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The defs of one load. It is immutable: a reload gives a new one. Ids are full ids, and a type
 * also finds the defs of its subclasses.
 */
public final class Defs {
  /** One def with the reference that names it and the place where it was written. */
  public record Entry(Def def, DefRef<?> ref, Origin origin) {}

  private final List<Entry> entries;
  private final Function<String, List<Entry>> byId;
  private final List<Object> products;
  private final Map<Class<?>, List<?>> byType = new ConcurrentHashMap<>();
  private final Map<Class<?>, Map<String, Def>> byFormerId = new ConcurrentHashMap<>();

  /**
   * @param entries in load order
   * @param byId the entries that have a full id, whatever their type
   * @param products what the link steps made
   */
  public Defs(List<Entry> entries, Function<String, List<Entry>> byId, List<Object> products) {
    this.entries = entries;
    this.byId = byId;
    this.products = products;
  }

  /**
   * @throws NoSuchElementException if there is no such def; its message suggests an id
   */
  public <T extends Def> T get(Class<T> type, String id) {
    return type.cast(require(type, id).def);
  }

  public <T extends Def> T get(DefKey<T> key) {
    return get(key.type(), key.id());
  }

  public <T extends Def> Optional<T> find(Class<T> type, String id) {
    Entry entry = entry(type, id);
    return entry == null ? Optional.empty() : Optional.of(type.cast(entry.def));
  }

  /** The def that has this id today, or else the last one that lists it among its former ids. */
  public <T extends Def> Optional<T> findRenamed(Class<T> type, String id) {
    return find(type, id).or(() -> Optional.ofNullable(formerIds(type).get(id)).map(type::cast));
  }

  /** The defs of a type, in load order. */
  @SuppressWarnings("unchecked") // The list under a class holds instances of that class.
  public <T extends Def> List<T> all(Class<T> type) {
    return (List<T>) byType.computeIfAbsent(type, unused -> select(type));
  }

  /** The reference to a def, which is the same object that other defs hold. */
  @SuppressWarnings("unchecked") // The entry's def is a T.
  public <T extends Def> DefRef<T> ref(Class<T> type, String id) {
    return (DefRef<T>) require(type, id).ref;
  }

  public <T extends Def> DefRef<T> ref(DefKey<T> key) {
    return ref(key.type(), key.id());
  }

  @SuppressWarnings("unchecked") // The entry's def is of the same class.
  public <T extends Def> DefRef<T> ref(T def) {
    return (DefRef<T>) require(def.getClass(), def.id()).ref;
  }

  /** Where a def's element was written. */
  public Origin origin(Def def) {
    return require(def.getClass(), def.id()).origin;
  }

  /** What a link step made, by its class. */
  public <P> P product(Class<P> type) {
    for (Object product : products) {
      if (type.isInstance(product)) {
        return type.cast(product);
      }
    }
    throw new NoSuchElementException("no link step made a " + type.getName());
  }

  public int size() {
    return entries.size();
  }

  private <T extends Def> List<T> select(Class<T> type) {
    List<T> defs = new ArrayList<>();
    for (Entry entry : entries) {
      if (type.isInstance(entry.def)) {
        defs.add(type.cast(entry.def));
      }
    }
    return Collections.unmodifiableList(defs);
  }

  private Map<String, Def> formerIds(Class<? extends Def> type) {
    return byFormerId.computeIfAbsent(
        type,
        unused -> {
          Map<String, Def> defs = new HashMap<>();
          for (Def def : all(type)) {
            String mod = def.id().substring(0, def.id().lastIndexOf('.') + 1);
            for (String id : def.header().formerIds()) {
              defs.put(id.contains(".") ? id : mod + id, def);
            }
          }
          return defs;
        });
  }

  private @Nullable Entry entry(Class<?> type, String id) {
    Entry found = null;
    for (Entry entry : byId.apply(id)) {
      if (entry.def.getClass() == type || (found == null && type.isInstance(entry.def))) {
        found = entry;
      }
    }
    return found;
  }

  private Entry require(Class<? extends Def> type, String id) {
    Entry entry = entry(type, id);
    if (entry != null) {
      return entry;
    }
    List<String> ids = all(type).stream().map(Def::id).toList();
    String hint =
        ids.stream()
            .filter(full -> full.endsWith("." + id))
            .findFirst()
            .or(() -> Suggestions.closest(id, ids))
            .map(near -> "; did you mean " + near + "?")
            .orElse("");
    throw new NoSuchElementException("there is no " + type.getSimpleName() + " " + id + hint);
  }
}
