package dev.defsmith.core.validate;

import javax.xml.XMLConstants;
import javax.xml.validation.Schema;
import javax.xml.validation.ValidatorHandler;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.DefaultHandler;

/**
 * The JDK's validator inside one endless document, which is far quicker than one for each def. For
 * one thread.
 */
final class Feed {
  /** What the validator made of some events. */
  enum Verdict {
    VALID,
    PATTERN_MISMATCH,
    INVALID
  }

  private interface Event {
    void send() throws SAXException;
  }

  private static final String XSI = XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI;

  private final ValidatorHandler handler;
  private final AttributesImpl attributes = new AttributesImpl();
  private Verdict verdict = Verdict.VALID;

  Feed(Schema schema) throws SAXException {
    handler = schema.newValidatorHandler();
    handler.setErrorHandler(
        new DefaultHandler() {
          @Override
          public void error(SAXParseException e) {
            // A bad value gives two messages. The first has the cause, with a code in any language.
            if (verdict == Verdict.VALID) {
              boolean isPattern = String.valueOf(e.getMessage()).startsWith("cvc-pattern-valid");
              verdict = isPattern ? Verdict.PATTERN_MISMATCH : Verdict.INVALID;
            }
          }
        });
    // Our types have no keys, ids or entities, and nothing reads the typed result.
    String features = "http://apache.org/xml/features/validation/";
    handler.setFeature(features + "identity-constraint-checking", false);
    handler.setFeature(features + "id-idref-checking", false);
    handler.setFeature(features + "unparsed-entity-checking", false);
    handler.setFeature(features + "schema/augment-psvi", false);
    handler.startDocument();
    handler.startPrefixMapping("xs", XMLConstants.W3C_XML_SCHEMA_NS_URI);
    start("Defs");
  }

  /** Names the type of the next element. */
  void type(@Nullable String name) {
    if (name != null) {
      attributes.addAttribute(XSI, "type", "xsi:type", "CDATA", name);
    }
  }

  /** Gives the next element an attribute. */
  void attribute(String name, String value) {
    attributes.addAttribute("", name, name, "CDATA", value);
  }

  void start(String name) {
    send(() -> handler.startElement("", name, name, attributes));
    attributes.clear();
  }

  void text(String text) {
    send(() -> handler.characters(text.toCharArray(), 0, text.length()));
  }

  void end(String name) {
    send(() -> handler.endElement("", name, name));
  }

  /** Errors go to the handler, so nothing is thrown. */
  private static void send(Event event) {
    try {
      event.send();
    } catch (SAXException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The verdict on all events since the last call. */
  Verdict verdict() {
    Verdict last = verdict;
    verdict = Verdict.VALID;
    return last;
  }
}
