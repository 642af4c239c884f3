package dev.defsmith.core.language;

import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.Translatable;
import dev.defsmith.schemas.model.Words;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Reports what a language has yet to translate, each with the line to add.
 *
 * @param language without the default language behind it
 */
record Gaps(Language language, Diagnostics out) {
  private static final Pattern ELEMENT_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.-]*");

  void inKey(String key, Message original) {
    if (!language.has(key) && !original.other().pieces().equals(List.of(""))) {
      out.add(missing(key, original.origin(), "Keyed"));
    }
  }

  void inDefs(Binding binding) {
    Types types = binding.types();
    for (ResolvedDef xml : binding.references().candidates(Def.class)) {
      Types.DefType type = types.findDefType(xml.element().mod(), xml.element().name()).value();
      if (type != null) {
        binding
            .defs()
            .find(type.shape().raw().asSubclass(Def.class), xml.id())
            .ifPresent(def -> inFields(xml, Fields.of(def, types)));
      }
    }
  }

  private void inFields(ResolvedDef def, Map<String, Translatable> fields) {
    Element xml = def.element();
    fields.forEach(
        (path, field) -> {
          if (!field.text().isEmpty() && !language.translates(field)) {
            out.add(
                missing(def.id() + "." + path, xml.origin(), "DefInjected/" + xml.name())
                    .withNote("the original is " + Words.quote(field.text())));
          }
        });
  }

  private Diagnostic missing(String key, Origin origin, String folder) {
    String tag = language.locale().toLanguageTag();
    String line = ELEMENT_NAME.matcher(key).matches() ? key : "li Key=\"" + key + "\"";
    return LanguageFault.MISSING_TRANSLATION
        .warning(origin, key + " is not translated into " + tag)
        .withHelp("add <" + line + "> to a file in Languages/" + tag + "/" + folder + "/");
  }
}
