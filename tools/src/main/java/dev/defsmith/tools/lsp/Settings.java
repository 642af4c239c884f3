package dev.defsmith.tools.lsp;

import com.google.common.collect.Iterables;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.Discovery;
import dev.defsmith.core.xml.Dialect;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The editor's settings, laid over the command line.
 *
 * @param complaints what is wrong with them; such a setting is left out
 */
record Settings(Discovery search, List<String> complaints) {
  static final String SECTION = "defsmith";

  private static final List<String> KEYS =
      List.of("mods", "modsConfig", "game", "gameVersion", "rimworld");

  /** Our part of what an editor sends, if it has one. */
  static Optional<JsonObject> section(@Nullable Object sent) {
    return sent instanceof JsonObject all && all.get(SECTION) instanceof JsonObject ours
        ? Optional.of(ours)
        : Optional.empty();
  }

  /**
   * @param base what relative paths start from
   */
  static Settings of(JsonObject json, Discovery given, Path base) {
    Reader read = new Reader(json, base, new ArrayList<>());
    for (String key : json.keySet()) {
      if (!KEYS.contains(key)) {
        read.complaints.add(
            "There is no setting "
                + key
                + ". "
                + Suggestions.closest(key, KEYS)
                    .map(near -> "Did you mean " + near + "?")
                    .orElse(
                        "The settings are "
                            + String.join(", ", KEYS)
                            + ". Only --trust in the server's command allows code."));
      }
    }
    List<Path> paths = new ArrayList<>(given.paths());
    paths.addAll(read.paths("mods"));
    Path config = Iterables.getFirst(read.paths("modsConfig"), given.modsConfig());
    String rimworld = read.version("rimworld", null);
    Discovery search =
        rimworld != null
            ? new Discovery(paths, config, rimworld, null, Dialect.RIMWORLD)
            : new Discovery(
                paths,
                config,
                read.version("gameVersion", given.gameVersion()),
                Iterables.getFirst(read.paths("game"), given.game()),
                given.dialect());
    return new Settings(search, read.complaints);
  }

  private record Reader(JsonObject json, Path base, List<String> complaints) {
    List<Path> paths(String key) {
      List<Path> paths = new ArrayList<>();
      for (String text : texts(key)) {
        try {
          Path path =
              text.startsWith("~/")
                  ? Path.of(System.getProperty("user.home"), text.substring(2))
                  : base.resolve(text);
          paths.add(path.toRealPath());
        } catch (IOException | InvalidPathException e) {
          complaints.add(
              "The setting "
                  + key
                  + " names "
                  + text
                  + ", which does not exist. A relative path starts at "
                  + base
                  + ".");
        }
      }
      return paths;
    }

    @Nullable String version(String key, @Nullable String otherwise) {
      for (String text : texts(key)) {
        if (Discovery.isVersion(text)) {
          return text;
        }
        complaints.add(
            "The setting " + key + " takes a version such as \"1.6\", not " + text + ".");
      }
      return otherwise;
    }

    /** One text or a list of them. Editors send an empty one for a setting that is not set. */
    private List<String> texts(String key) {
      JsonElement value = json.get(key);
      List<JsonElement> items =
          value == null
              ? List.of()
              : value instanceof JsonArray list ? list.asList() : List.of(value);
      return items.stream()
          .filter(
              item ->
                  !item.isJsonNull() && !(item instanceof JsonObject object && object.isEmpty()))
          .map(item -> item.isJsonPrimitive() ? item.getAsString() : item.toString())
          .filter(text -> !text.isBlank())
          .toList();
    }
  }
}
