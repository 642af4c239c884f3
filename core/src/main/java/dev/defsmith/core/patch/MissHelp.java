package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xpath.Miss;
import dev.defsmith.core.xpath.Miss.Alternatives;
import java.util.Optional;

/** The fix for a step that asked for one thing where there are only others. */
record MissHelp(Element operation, Miss miss, Alternatives others, XmlContext context) {
  static final String IF_OPTIONAL = "if the target is optional, add <success>Always</success>";

  String text() {
    return otherSpelling()
        .or(() -> Suggestions.didYouMean(others.wanted(), others.present()))
        .or(this::absentMod)
        .or(this::absentField)
        .orElse("correct the path; " + IF_OPTIONAL);
  }

  private Optional<String> otherSpelling() {
    String wanted = others.wanted();
    return others.present().stream()
        .filter(there -> there.endsWith("." + wanted) || wanted.endsWith("." + there))
        .filter(there -> !context.isRimWorld())
        .findFirst()
        .map(this::respell);
  }

  private String respell(String there) {
    if (asksForId()) {
      return "patches see full ids: write @Id=\"" + there + "\"";
    }
    String full = there.length() > others.wanted().length() ? there : others.wanted();
    String test =
        others.subject().isEmpty()
            ? "*[refers-to(., \"" + full + "\")]"
            : "refers-to(" + others.subject() + ", \"" + full + "\")";
    return "it is written " + there + " there; " + test + " matches both spellings";
  }

  private Optional<String> absentMod() {
    String mod = Ids.owner(others.wanted());
    return asksForId() && !mod.isEmpty() && !context.mods().isActive(mod) && !context.isRimWorld()
        ? Optional.of(
            "no active mod is called %s; if it is optional, give the operation %s=\"%s\""
                .formatted(mod, Requirements.ALL, mod))
        : Optional.empty();
  }

  private Optional<String> absentField() {
    OperationClass type =
        OperationClass.named(String.valueOf(operation.value("Class")), context.dialect());
    String field = others.wanted();
    if (miss.isAtDef() || !others.subject().isEmpty()) {
      return Optional.empty();
    } else if (type == OperationClass.MATH) {
      return Optional.of(
          "patches do not see a field's default; if it is left at that, set it first with "
              + (miss.step().startsWith("@")
                  ? "PatchOperationAttributeAdd"
                  : "PatchOperationAdd, in the <nomatch> of a PatchOperationConditional"));
    } else if (type != OperationClass.ADD) {
      return Optional.empty();
    }
    return Optional.of(
        context.isRimWorld()
            ? "first add an empty <" + field + "/>, in the <nomatch> of a PatchOperationConditional"
            : "end the path before %s, and put <%s> around the value: it joins any that is there"
                .formatted(field, field));
  }

  private boolean asksForId() {
    return others.subject().equals("@" + Ids.ID);
  }
}
