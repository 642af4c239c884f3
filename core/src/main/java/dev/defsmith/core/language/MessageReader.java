package dev.defsmith.core.language;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads the keyed texts of one language, and holds their plural forms against its rules. */
final class MessageReader {
  static final String COUNT = "Count";
  private static final String NONE = "None";
  private static final Map<String, PluralForm> FORMS =
      Maps.uniqueIndex(List.of(PluralForm.values()), PluralForm::element);

  private final String language;
  private final Plurals plurals;
  private final Diagnostics out;

  MessageReader(Locale language, Diagnostics out) {
    this.language = language.toLanguageTag();
    this.plurals = new Plurals(language);
    this.out = out;
  }

  Message read(Element xml) {
    int faults = out.reports();
    if (!xml.hasElements()) {
      String counted = Objects.toString(xml.value(COUNT), "");
      Phrase only = Phrase.read(xml, out);
      return new Message(
          xml.origin(), counted, only, Map.of(), null, plurals, out.reports() == faults);
    }
    Map<String, Phrase> written = new HashMap<>();
    for (Node child : xml.children()) {
      if (!(child instanceof Element form)) {
        fail(xml, "this holds both text and elements", Entry.MARKUP_HELP);
      } else if (FORMS.containsKey(form.name()) || form.name().equals(NONE)) {
        take(form, written);
      } else if (xml.elements().size() == xml.childCount()) {
        fail(form, "<" + form.name() + "> is not a plural form", formsHelp(form.name()));
      }
    }
    Map<PluralForm, Phrase> forms = new EnumMap<>(PluralForm.class);
    FORMS.forEach((name, form) -> forms.compute(form, (unused, absent) -> written.get(name)));
    boolean isSound = out.reports() == faults;
    if (isSound) {
      checkForms(xml, forms.keySet());
    }
    return new Message(
        xml.origin(),
        Objects.toString(xml.value(COUNT), "count"),
        forms.getOrDefault(PluralForm.OTHER, new Phrase(List.of(""))),
        forms,
        written.get(NONE),
        plurals,
        isSound);
  }

  private void take(Element form, Map<String, Phrase> written) {
    if (form.hasElements() || form.attributeCount() > 0) {
      fail(form, "<" + form.name() + "> holds only text", Entry.MARKUP_HELP);
    } else if (written.put(form.name(), Phrase.read(form, out)) != null) {
      fail(form, "this text already has <" + form.name() + ">", "keep one of them");
    }
  }

  private void checkForms(Element xml, Set<PluralForm> written) {
    if (!written.contains(PluralForm.OTHER)) {
      fail(
          xml, "this text has no <Other>", "add it; it serves each number that no other form does");
      return;
    }
    for (PluralForm form : PluralForm.values()) {
      String name = form.element();
      Element element = xml.child(name);
      if (element == null && plurals.commonForms().contains(form)) {
        out.add(
            LanguageFault.PLURAL_FORMS
                .warning(
                    xml.origin(), "this text has no <" + name + ">, which " + language + " needs")
                .withHelp("add it, for numbers such as " + plurals.examplesOf(form)));
      } else if (element != null && !plurals.uses(form)) {
        out.add(
            LanguageFault.PLURAL_FORMS
                .warning(element.origin(), "no number takes <" + name + "> in " + language)
                .withHelp(form == PluralForm.ZERO ? "write <None> for exactly 0" : "remove it"));
      }
    }
  }

  private static String formsHelp(String typed) {
    return Suggestions.closest(typed, Iterables.concat(FORMS.keySet(), List.of(NONE)))
        .map(near -> "did you mean <" + near + ">?")
        .orElse("the forms are None, Zero, One, Two, Few, Many and Other; " + Entry.MARKUP_HELP);
  }

  private void fail(Node node, String message, String help) {
    out.add(LanguageFault.BAD_TRANSLATION.error(node.origin(), message).withHelp(help));
  }
}
