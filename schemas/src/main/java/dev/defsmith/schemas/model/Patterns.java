package dev.defsmith.schemas.model;

import com.google.common.xml.XmlEscapers;
import java.io.StringReader;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.xml.sax.SAXException;

/** Finds the uses of {@link DefPattern} that the XSD could not enforce. */
final class Patterns {
  private Patterns() {}

  static void refuse(Shape shape, String what) throws ClassFault {
    if (shape.written() instanceof Chars chars && !chars.pattern().isEmpty()) {
      throw new ClassFault(
          "has @DefPattern, which cannot apply to " + what, "check them in a Checked method");
    }
  }

  /** Tries a pattern alone, as a bad one would spoil the XSD of every other class. */
  static String checked(String regex) throws ClassFault {
    if (regex.isEmpty()) {
      return regex;
    }
    String xsd =
        """
        <schema xmlns="http://www.w3.org/2001/XMLSchema"><simpleType name="t">
        <restriction base="string"><pattern value="%s"/></restriction></simpleType></schema>"""
            .replace("%s", XmlEscapers.xmlAttributeEscaper().escape(regex));
    try {
      SchemaFactory.newDefaultInstance().newSchema(new StreamSource(new StringReader(xsd)));
      return regex;
    } catch (SAXException e) {
      throw new ClassFault(
          "has the pattern " + regex + ", which is no XML Schema regular expression",
          "leave out what only Java knows, such as (?i), \\b and look-ahead");
    }
  }
}
