package dev.defsmith.core.bind;

import dev.defsmith.core.database.Defs;
import dev.defsmith.core.validate.Violation;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.Def;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What binding, validating and linking one def gave. Once its load is done, it never changes. */
final class Bound {
  final ResolvedDef xml;
  final Declared declared;

  /** That of its target, at hand for the passes of a reload over all defs. */
  final int serial;

  /** Null if the def could not be bound. */
  Defs.@Nullable Entry entry;

  /** Whether its faults or unknown classes left it without an object or with a stand-in. */
  boolean isDamaged;

  List<Fault> faults = List.of();
  List<Violation> violations = List.of();
  List<Use> uses = List.of();
  List<AssetUse> assets = List.of();

  /** The objects that wait to be checked and linked, innermost first. */
  List<Site> hooks = List.of();

  /** The defs that its checks and links looked into. */
  List<Target> reads = List.of();

  /** Whether a check or link was cut short by another def's failure. */
  boolean isUnlinked;

  Bound(ResolvedDef xml, Declared declared) {
    this.xml = xml;
    this.declared = declared;
    this.serial = declared.target().serial;
  }

  @SuppressWarnings("ReferenceEquality") // A reload keeps the same object for an unchanged def.
  boolean isOf(ResolvedDef other) {
    return xml == other || (xml.element() == other.element() && xml.broken() == other.broken());
  }

  Target target() {
    return declared.target();
  }

  @Nullable Def def() {
    return entry == null ? null : entry.def();
  }
}
