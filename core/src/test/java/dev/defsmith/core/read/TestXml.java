package dev.defsmith.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.XmlReader;
import dev.defsmith.core.xml.XmlWriter;

/** Between trees and one-line XML. */
public final class TestXml {
  private TestXml() {}

  public static Element parse(String xml) {
    Diagnostics diagnostics = new Diagnostics();
    Element root = XmlReader.read("A", "a.xml", xml.getBytes(UTF_8), Dialect.DEFSMITH, diagnostics);
    assertThat(diagnostics.list()).isEmpty();
    return root;
  }

  /** Without line breaks, and with single quotes. */
  public static String flat(Element element) {
    return XmlWriter.toXml(element).replaceAll("\n *", "").replace('"', '\'');
  }
}
