package dev.defsmith.core;

import dev.defsmith.core.asset.AssetFault;
import dev.defsmith.core.bind.BindFault;
import dev.defsmith.core.diagnostic.Code;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.inherit.InheritFault;
import dev.defsmith.core.language.LanguageFault;
import dev.defsmith.core.mod.ModFault;
import dev.defsmith.core.patch.PatchFault;
import dev.defsmith.core.type.TypeFault;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A mod that lacks a dependency gets that one error, not one for each name that it would bring. */
final class MissingDependencies {
  private MissingDependencies() {}

  static List<Diagnostic> withoutFollowOns(List<Diagnostic> all) {
    Set<String> lacking = new HashSet<>();
    for (Diagnostic found : all) {
      if (found.code() == ModFault.MISSING_DEPENDENCY && found.isError()) {
        lacking.add(found.origin().mod());
      }
    }
    if (lacking.isEmpty()) {
      return all;
    }
    Set<Code> unknownNames =
        Set.of(
            BindFault.UNKNOWN_REFERENCE,
            BindFault.BAD_DEF_KEY,
            TypeFault.UNKNOWN_CLASS,
            TypeFault.UNKNOWN_DEF_TYPE,
            InheritFault.MISSING_PARENT,
            InheritFault.BAD_ID,
            AssetFault.MISSING_ASSET,
            LanguageFault.STALE_TRANSLATION,
            LanguageFault.UNREAD_TRANSLATIONS,
            PatchFault.NO_MATCH);
    return all.stream()
        .filter(
            found ->
                !(lacking.contains(found.origin().mod()) && unknownNames.contains(found.code())))
        .toList();
  }
}
