package dev.defsmith.core.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ctc.wstx.api.ReaderConfig;
import com.ctc.wstx.stax.WstxInputFactory;
import com.google.common.base.CharMatcher;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Source;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Arrays;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Turns the bytes of a file into a tree. It never reads a DTD or anything else. */
public final class XmlReader {
  /** How deep elements may nest, in a file and after patches. */
  public static final int MAX_DEPTH = 200;

  /** How many attributes one element may have, in a file and after patches. */
  public static final int MAX_ATTRIBUTES = 1000;

  static final int MAX_ATTRIBUTE_LENGTH = 500_000;
  static final int MAX_ELEMENTS = 5_000_000;

  /** Cut before decoding, or the whole text would take two bytes for each character. */
  private static final byte[] BOM = "\uFEFF".getBytes(UTF_8);

  private static final XMLInputFactory DEFSMITH_PARSER = parser(Dialect.DEFSMITH, MAX_ELEMENTS);
  private static final XMLInputFactory RIMWORLD_PARSER = parser(Dialect.RIMWORLD, MAX_ELEMENTS);

  private static final int NAME_SLOTS = 1 << 8;
  private static final int TEXT_SLOTS = 1 << 14;

  private final Dialect dialect;
  private final XMLInputFactory factory;
  private final Strings names;
  private final Strings texts;

  /** A reader for many files, whose trees share equal texts. For one thread. */
  public XmlReader(Dialect dialect) {
    this(dialect, TEXT_SLOTS);
  }

  private XmlReader(Dialect dialect, int slots) {
    this(
        dialect,
        dialect == Dialect.RIMWORLD ? RIMWORLD_PARSER : DEFSMITH_PARSER,
        slots,
        dialect == Dialect.DEFSMITH);
  }

  private XmlReader(Dialect dialect, XMLInputFactory factory, int slots, boolean composes) {
    this.dialect = dialect;
    this.factory = factory;
    this.names = new Strings(NAME_SLOTS, composes);
    this.texts = new Strings(slots, composes);
  }

  /**
   * A reader for XML that a program wrote, such as a save. An accent may stand apart from its
   * letter, and there may be any number of elements.
   */
  public static XmlReader verbatim() {
    return new XmlReader(
        Dialect.DEFSMITH, parser(Dialect.DEFSMITH, Long.MAX_VALUE), TEXT_SLOTS, false);
  }

  /** Reads one file by itself. */
  public static @Nullable Element read(
      String mod, String file, byte[] bytes, Dialect dialect, Diagnostics diagnostics) {
    return new XmlReader(dialect, NAME_SLOTS).read(mod, file, bytes, diagnostics);
  }

  /**
   * The root element, or null after reporting the one error that makes the file unusable.
   *
   * @param file the path as users see it
   */
  public @Nullable Element read(String mod, String file, byte[] bytes, Diagnostics diagnostics) {
    Source source = source(mod, file, bytes, UTF_8);
    if (dialect == Dialect.RIMWORLD) {
      return read(source, text(bytes, UTF_8), diagnostics);
    }
    try {
      XMLStreamReader parser = factory.createXMLStreamReader(new ByteArrayInputStream(bytes));
      Charset charset = Charset.forName(parser.getEncoding());
      Source declared = source(mod, file, bytes, charset);
      // In a legacy encoding the parser overlooks a UTF-8 mark, and replaces impossible bytes.
      if (!charset.name().startsWith("UTF")
          && (hasBom(bytes) || text(bytes, charset).indexOf('\uFFFD') >= 0)) {
        diagnostics.add(SyntaxErrors.encoding("it declares " + charset, declared));
        return null;
      }
      return build(parser, declared, diagnostics);
    } catch (XMLStreamException e) {
      diagnostics.add(SyntaxErrors.explain(e, source, null));
      return null;
    }
  }

  /** The same for text that is already decoded, as in an editor. */
  public @Nullable Element read(String mod, String file, String text, Diagnostics diagnostics) {
    return read(new Source(mod, file, () -> text), text, diagnostics);
  }

  private @Nullable Element read(Source source, String text, Diagnostics diagnostics) {
    try {
      return build(factory.createXMLStreamReader(new StringReader(text)), source, diagnostics);
    } catch (XMLStreamException e) {
      diagnostics.add(SyntaxErrors.explain(e, source, null));
      return null;
    }
  }

  private @Nullable Element build(XMLStreamReader parser, Source source, Diagnostics diagnostics) {
    TreeBuilder builder = new TreeBuilder((XMLStreamReader2) parser, source, dialect, names, texts);
    try {
      return builder.build();
    } catch (XMLStreamException e) {
      diagnostics.add(SyntaxErrors.explain(e, source, builder.innermostOpen()));
    } catch (Refusal e) {
      diagnostics.add(e.diagnostic);
    }
    return null;
  }

  private static Source source(String mod, String file, byte[] bytes, Charset charset) {
    return new Source(mod, file, () -> text(bytes, charset));
  }

  private static boolean hasBom(byte[] bytes) {
    return Arrays.equals(bytes, 0, Math.min(BOM.length, bytes.length), BOM, 0, BOM.length);
  }

  private static String text(byte[] bytes, Charset charset) {
    int start = hasBom(bytes) ? BOM.length : 0;
    return CharMatcher.is('\uFEFF')
        .trimLeadingFrom(new String(bytes, start, bytes.length - start, charset));
  }

  private static XMLInputFactory parser(Dialect dialect, long maxElements) {
    WstxInputFactory factory = new WstxInputFactory();
    ReaderConfig config = factory.getConfig();
    config.doSupportDTDs(false);
    config.doSupportExternalEntities(false);
    config.doSupportNamespaces(false);
    config.doParseLazily(false);
    config.doCoalesceText(false);
    config.doReportCData(true);
    config.setMaxAttributesPerElement(MAX_ATTRIBUTES);
    config.setMaxAttributeSize(MAX_ATTRIBUTE_LENGTH);
    config.setMaxElementCount(maxElements);
    config.setShortestReportedTextSegment(Integer.MAX_VALUE);
    config.doAllowXml11EscapedCharsInXml10(dialect == Dialect.RIMWORLD);
    return factory;
  }

  /** Well-formed XML that is not accepted. */
  static final class Refusal extends Exception {
    private final Diagnostic diagnostic;

    Refusal(Diagnostic diagnostic) {
      super(null, null, false, false);
      this.diagnostic = diagnostic;
    }
  }
}
