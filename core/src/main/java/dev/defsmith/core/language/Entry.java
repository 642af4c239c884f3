package dev.defsmith.core.language;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.xml.Element;
import java.util.Objects;

/** One child of {@code <LanguageData>}. */
record Entry(String key, Element xml) {
  static final String MARKUP_HELP = "put a text that has markup in <![CDATA[ ]]>";

  /** For a key that cannot be an element's name, as when a mod's id starts with a digit. */
  static final String KEY = "Key";

  static Entry of(Element xml) {
    return new Entry(Objects.toString(xml.value(KEY), xml.name()), xml);
  }

  static String textOf(Element element) {
    return element.text().replace("\\n", "\n");
  }

  /** Whether a translator has yet to fill it in. */
  boolean isBlank() {
    return !xml.hasElements() && (xml.text().isEmpty() || xml.text().equals("TODO"));
  }

  Diagnostic stale(String why) {
    return LanguageFault.STALE_TRANSLATION.warning(xml.origin(), key + " is stale: " + why);
  }
}
