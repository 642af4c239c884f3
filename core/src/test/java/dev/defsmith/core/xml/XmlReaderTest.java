package dev.defsmith.core.xml;

import static dev.defsmith.core.read.TestXml.flat;
import static dev.defsmith.core.read.TestXml.parse;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XmlReaderTest {
  private static Element read(byte[] bytes, Dialect dialect) {
    return XmlReader.read("A", "a.xml", bytes, dialect, new Diagnostics());
  }

  private static Diagnostic fault(byte[] bytes) {
    Diagnostics diagnostics = new Diagnostics();
    assertThat(XmlReader.read("A", "a.xml", bytes, Dialect.DEFSMITH, diagnostics)).isNull();
    assertThat(diagnostics.list()).hasSize(1);
    return diagnostics.list().get(0);
  }

  @Test
  void whatAProgramWroteMayHaveMoreElementsThanAModsFile() {
    byte[] bytes = ("<a>" + "<b/>".repeat(XmlReader.MAX_ELEMENTS) + "</a>").getBytes(UTF_8);

    Element root = XmlReader.verbatim().read("", "", bytes, new Diagnostics());

    assertThat(root.childCount()).isEqualTo(XmlReader.MAX_ELEMENTS);
  }

  @Test
  void everyNodeKnowsWhereItWasTyped() {
    Element b = parse("<a>\r\n  <b x='y=>'\r\n     y = \"2\">\r\n    text</b></a>").child("b");

    assertThat(b.origin()).hasToString("a.xml:2:3");
    assertThat(b.attribute("y").origin()).hasToString("a.xml:3:6");
    assertThat(b.attribute("y").valueOrigin()).hasToString("a.xml:3:11");
    assertThat(b.child(0).origin()).hasToString("a.xml:4:5");
  }

  @Test
  void everyOrdinaryWayOfSavingGivesTheSameTree() {
    String clean = "<a Class='K'>café &amp; co</a>";
    List<byte[]> forms =
        List.of(
            ("\uFEFF" + clean).getBytes(UTF_8),
            clean.getBytes(UTF_16),
            clean.replace("é", "e\u0301").getBytes(UTF_8),
            "<a Class='K\u200B'>\u00A0\u00A0café &amp; co\u3000</a>".getBytes(UTF_8),
            ("<?xml version='1.0' encoding='windows-1252'?>" + clean).getBytes(ISO_8859_1),
            ("<?xml version='1.0' encoding='utf8'?>" + clean).getBytes(UTF_8),
            "<a class=' K '>\n ca<!-- c -->fé<!-- c --> <![CDATA[& co]]>\n</a>".getBytes(UTF_8),
            clean
                .replace("<a", "<a xmlns:xsi='x' xsi:noNamespaceSchemaLocation='d.xsd'")
                .getBytes(UTF_8));

    assertThat(forms)
        .allSatisfy(form -> assertThat(flat(read(form, Dialect.DEFSMITH))).isEqualTo(clean));
  }

  @Test
  void accentsAreJoinedOnlyInTheDefsmithDialectAndNoOtherCharacterIsExchanged() {
    String split = "<e\u0301>e\u0301</e\u0301>";
    byte[] bytes = split.getBytes(UTF_8);

    assertThat(flat(read(bytes, Dialect.DEFSMITH))).isEqualTo("<é>é</é>");
    assertThat(flat(read(bytes, Dialect.RIMWORLD))).isEqualTo(split);
    assertThat(flat(XmlReader.verbatim().read("", "", bytes, new Diagnostics()))).isEqualTo(split);
    assertThat(parse("<a>\uF900\u2126</a>").text()).isEqualTo("\uF900\u2126");
  }

  @Test
  void rimWorldIgnoresTheEncodingLabelAndKeepsBlanks() {
    byte[] bytes =
        "\uFEFF<?xml version='1.0' encoding='nonsense'?><a> é&#1;<b> </b></a>".getBytes(UTF_8);

    assertThat(flat(read(bytes, Dialect.RIMWORLD))).isEqualTo("<a> é&#1;<b/></a>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <a>salt & pepper</a>            | 1:9  | &amp;
          <a>R&D</a>                      | 1:5  | &amp;
          <a>a&nbsp;b</a>                 | 1:5  | &#160;
          <a><1.6>x</1.6></a>             | 1:4  | <v1.6>
          <a>1 < 2</a>                    | 1:6  | &lt;
          <a b='1 < 2'/>                  | 1:9  | &lt;
          <a b=“c”/>                      | 1:6  | type "
          <a b=c/>                        | 1:6  | in quotes
          <a b="c”><d/></a>               | 1:8  | type "
          <a b="c” d="e"/>                | 1:8  | type "
          <a\u00A0b='c'/>                 | 1:3  | plain space
          <a>b\u001A</a>                  | 1:5  | delete it
          <a>[b<c or @d]</a>              | 1:12 | &lt;
          <a><b></a>                      | 1:7  | </b>
          <a><b>text                      | 1:4  | </b>
          <a/><a/>                        | 1:6  | one root
          <!-- only this -->              | 1:18 | add a root
          <!-- c --><?xml version='1.0'?> | 1:15 | very first
          <!DOCTYPE a SYSTEM 'a.dtd'><a/> | 1:1  | remove it
          """)
  void aSlipIsNamedWithItsFix(String xml, String place, String fix) {
    Diagnostic fault = fault(xml.getBytes(UTF_8));

    assertThat(fault.help()).contains(fix);
    assertThat(fault.origin()).hasToString("a.xml:" + place);
  }

  @Test
  void anUndeclaredLegacyEncodingIsAnErrorAtItsFirstCharacter() {
    Diagnostic fault = fault("<a>\n<b>café au lait</b></a>".getBytes(ISO_8859_1));

    assertThat(fault.code()).isEqualTo(XmlFault.BAD_ENCODING);
    assertThat(fault.origin()).hasToString("a.xml:2:7");
  }

  @Test
  void anUnknownEncodingIsAnError() {
    assertThat(fault("<?xml version='1.0' encoding='nonsense'?><a/>".getBytes(UTF_8)).code())
        .isEqualTo(XmlFault.BAD_ENCODING);
  }

  @Test
  void aFileThatContradictsItsDeclarationIsNotMisread() {
    String xml = "<?xml version='1.0' encoding='%s'?><a>é</a>";
    assertThat(
            List.of(
                xml.replace("%s", "UTF-8").getBytes(UTF_16),
                xml.replace("%s", "UTF-16").getBytes(UTF_8),
                ("\uFEFF" + xml).replace("%s", "windows-1252").getBytes(UTF_8),
                xml.replace("%s", "Shift_JIS").getBytes(ISO_8859_1)))
        .extracting(bytes -> fault(bytes).code())
        .containsOnly(XmlFault.BAD_ENCODING);
  }

  @Test
  void indentationOfAnyKindOfBlankIsNoText() {
    assertThat(parse("<a>\n\u00A0<b/>\n\u3000<b/></a>").childCount()).isEqualTo(2);
  }

  @Test
  void aSlipIsFoundOnTheLineWhereItWasTyped() {
    assertThat(fault("<a b=\"c”>\n  <d/></a>".getBytes(UTF_8)).origin()).hasToString("a.xml:1:8");
    assertThat(fault("<a>\n<<<<<<< HEAD\n</a>".getBytes(UTF_8)).message())
        .contains("merge conflict");
  }

  @Test
  void tooManyOrTooLongAttributesAreRefused() {
    StringBuilder many = new StringBuilder();
    for (int i = 0; i < 2 * XmlReader.MAX_ATTRIBUTES; i++) {
      many.append(" a").append(i).append("=''");
    }
    String longOne = " a='" + "x".repeat(2 * XmlReader.MAX_ATTRIBUTE_LENGTH) + "'";
    assertThat(List.of(many, longOne))
        .extracting(attributes -> fault(("<a" + attributes + "/>").getBytes(UTF_8)).code())
        .containsOnly(XmlFault.XML_TOO_LARGE);
  }

  @Test
  void deepNestingIsRefused() {
    assertThat(fault("<a>".repeat(5000).getBytes(UTF_8)).code()).isEqualTo(XmlFault.XML_TOO_DEEP);
  }

  @Property(seed = "1", tries = 200)
  void writtenTextReadsBackTheSame(
      @ForAll @Chars({'<', '>', '&', '"', '\'', ']', '\n', '\r', '\t', ' ', 'é', 'a'})
          String middle) {
    String text = "(" + middle + ")";
    Element empty = parse("<a/>");
    Element full =
        empty.with(Attribute.at(empty, "b", text)).withChildren(List.of(Text.at(empty, text)));

    Element again = parse(XmlWriter.toXml(full));

    assertThat(again.text()).isEqualTo(text);
    assertThat(again.value("b")).isEqualTo(text);
  }
}
