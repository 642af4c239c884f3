package dev.defsmith.schemas.model;

import com.google.common.xml.XmlEscapers;
import java.io.StringReader;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.xml.sax.SAXException;

/** Tries a {@link DefPattern} alone, as a bad one would spoil the XSD of every other class. */
final class Patterns {
  private Patterns() {}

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
