package dev.defsmith.core.assist;

import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.List;

/**
 * The resolved defs of one type. Their short ids and mods are also kept in lists of their own, as
 * following each def's pointers would take most of the time of a completion.
 */
record Roster(List<ResolvedDef> defs, List<String> shortIds, List<String> mods) {
  static Roster of(List<ResolvedDef> defs) {
    return new Roster(
        defs,
        defs.stream().map(def -> Ids.shortPart(def.id())).toList(),
        defs.stream().map(ResolvedDef::mod).toList());
  }
}
