package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.ManifestXml.Located;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Unmarshaller;
import jakarta.xml.bind.UnmarshallerHandler;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.xml.validation.ValidatorHandler;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** Sends manifests through the XSD into JAXB, and puts what the XSD refuses in plain words. */
final class ManifestBinder {
  private final Dialect dialect;
  private final ValidatorHandler validator = ManifestSchema.XSD.get().newValidatorHandler();
  private final UnmarshallerHandler unmarshaller;
  private final Map<Element, Diagnostic> refused = new HashMap<>();
  private @Nullable Element current;

  /** A binder serves one thread. */
  ManifestBinder(Dialect dialect) {
    this.dialect = dialect;
    try {
      Unmarshaller jaxb = ManifestSchema.JAXB.get().createUnmarshaller();
      jaxb.setListener(
          new Unmarshaller.Listener() {
            @Override
            public void beforeUnmarshal(Object target, Object parent) {
              ((Located) target).source = current;
            }
          });
      unmarshaller = jaxb.getUnmarshallerHandler();
    } catch (JAXBException e) {
      throw new IllegalStateException(e);
    }
    validator.setContentHandler(unmarshaller);
    validator.setErrorHandler(
        new DefaultHandler() {
          @Override
          public void error(SAXParseException e) {
            refused.computeIfAbsent(
                Objects.requireNonNull(current),
                element -> refusal(element, String.valueOf(e.getMessage())));
          }
        });
  }

  <T extends Located> T bind(Element root, Class<T> type, Diagnostics out) {
    refused.clear();
    try {
      validator.setDocumentLocator(new LocatorImpl());
      validator.startDocument();
      send(new ManifestFields(dialect, out).of(root, type));
      validator.endDocument();
      out.addAll(refused.values());
      return type.cast(unmarshaller.getResult());
    } catch (SAXException | JAXBException e) {
      throw new IllegalStateException(e);
    }
  }

  private void send(ManifestFields.Field field) throws SAXException {
    AttributesImpl attributes = new AttributesImpl();
    field.attributes().forEach((k, v) -> attributes.addAttribute("", k, k, "CDATA", v));
    current = field.element();
    validator.startElement("", field.name(), field.name(), attributes);
    validator.characters(field.text().toCharArray(), 0, field.text().length());
    for (ManifestFields.Field child : field.children()) {
      send(child);
    }
    current = field.element();
    validator.endElement("", field.name(), field.name());
  }

  /** Only the rule's number at the start of a validator's message is the same in every locale. */
  private Diagnostic refusal(Element element, String rule) {
    String tag = "<" + element.name() + ">";
    String text = element.text().strip();
    if (rule.startsWith("cvc-complex-type.2.3")) {
      String item = element.name().equals("li") ? "packageId" : "li";
      String example = element.hasElements() ? "..." : text;
      return invalid(element, tag + " holds elements, not text")
          .withHelp("write <" + item + ">" + example + "</" + item + "> inside it");
    } else if (rule.startsWith("cvc-complex-type.2.4")) {
      return invalid(element, "this dependency has no <packageId>");
    } else if (text.isEmpty()) {
      return invalid(element, tag + " is empty").withHelp("fill it in or remove it");
    } else if (element.name().equalsIgnoreCase("optional")) {
      return invalid(element, tag + " must be true or false, not '" + text + "'");
    }
    return invalid(element, "'" + text + "' cannot be a mod's id")
        .withHelp("use words joined by dots, without blanks, such as ann.Alchemy");
  }

  private Diagnostic invalid(Element element, String message) {
    return ModFault.INVALID_MANIFEST.in(dialect, element.origin(), message);
  }
}
