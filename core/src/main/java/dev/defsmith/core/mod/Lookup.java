package dev.defsmith.core.mod;

import java.util.List;

/** What a name stands for, by the rule of {@link ModList#resolve}. */
public sealed interface Lookup<T> {
  /** The name means one thing, which {@code mod} holds under {@code shortName}. */
  record Found<T>(T value, String mod, String shortName) implements Lookup<T> {
    public String fullName() {
      return mod + "." + shortName;
    }
  }

  /** Nothing in reach has the name. {@link ModList#helpForMissing} words the fix. */
  record Missing<T>() implements Lookup<T> {}

  /** Several mods in reach have the short name. */
  record Ambiguous<T>(List<String> fullNames) implements Lookup<T> {
    public String help() {
      return "write the full name: " + String.join(" or ", fullNames);
    }
  }
}
