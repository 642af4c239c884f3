package dev.defsmith.schemas.export;

import com.google.common.xml.XmlEscapers;
import dev.defsmith.schemas.model.Chars;
import dev.defsmith.schemas.model.Choice;
import dev.defsmith.schemas.model.Decimal;
import dev.defsmith.schemas.model.Flag;
import dev.defsmith.schemas.model.Names;
import dev.defsmith.schemas.model.Range;
import dev.defsmith.schemas.model.Shape;
import dev.defsmith.schemas.model.Whole;
import dev.defsmith.schemas.model.Words;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The named types of an XSD in the making. Equal definitions share one name. */
final class XsdText {
  private static final String WHOLE = "[+\\-]?[0-9]+";
  private static final String DECIMAL =
      "([+\\-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+\\-]?[0-9]+)?|-?INF)";

  private final StringBuilder out = new StringBuilder();
  private final Map<String, Integer> uses = new HashMap<>();
  private final Map<String, String> byBody = new HashMap<>();

  static String escape(String text) {
    return XmlEscapers.xmlAttributeEscaper().escape(text);
  }

  /** An annotation that editors show, or nothing for an empty text. */
  static String documentation(String text) {
    return text.isEmpty()
        ? ""
        : "<xs:annotation><xs:documentation>"
            + escape(text)
            + "</xs:documentation></xs:annotation>";
  }

  /** The declaration of an element or attribute, on a line of its own. */
  static String declare(String kind, String name, String type, String more, String doc) {
    String start = "\n    <xs:" + kind + " name=\"" + name + "\" type=\"" + type + "\"" + more;
    return doc.isEmpty() ? start + "/>" : start + ">" + documentation(doc) + "</xs:" + kind + ">";
  }

  /** A name that no other type has. */
  String reserve(String wish) {
    String name = wish.startsWith("xs:") ? wish.substring(3) : wish;
    name = Names.isXmlName(name) ? name : "_" + name.replaceAll("[^\\w.]", "_");
    int use = uses.merge(name, 1, Integer::sum);
    return use == 1 ? name : reserve(name + "-" + use);
  }

  /** Adds a type under a reserved name. The body starts inside the start tag, after the name. */
  void put(String kind, String name, String body) {
    out.append("  <xs:").append(kind).append(" name=\"").append(name).append('"').append(body);
    out.append(body.indexOf('\n') < 0 ? "" : "\n  ").append("</xs:").append(kind).append(">\n");
  }

  /** The name of the type with that body, which is added if it is new. */
  String define(String kind, String wish, String body) {
    String name = byBody.get(body);
    if (name == null) {
      name = reserve(wish);
      byBody.put(body, name);
      put(kind, name, body);
    }
    return name;
  }

  /** The simple type of a text. Ids, parsed classes and lists with commas are any string. */
  String simple(Shape text) {
    Shape shape = text.written();
    if (shape instanceof Flag) {
      return enumeration("flag", Flag.SPELLINGS);
    } else if (shape instanceof Choice choice) {
      return enumeration(choice.type().getSimpleName(), choice.choices());
    } else if (shape instanceof Whole whole) {
      String base =
          switch (whole.bits()) {
            case Byte.SIZE -> "xs:byte";
            case Short.SIZE -> "xs:short";
            case Integer.SIZE -> "xs:int";
            default -> "xs:long";
          };
      return restrict(
          base,
          base,
          (whole.hasMin() ? facet("minInclusive", Long.toString(whole.min())) : "")
              + (whole.hasMax() ? facet("maxInclusive", Long.toString(whole.max())) : ""));
    } else if (shape instanceof Decimal decimal) {
      return restrict(
          "double",
          "xs:double",
          limit("minInclusive", decimal.min()) + limit("maxInclusive", decimal.max()));
    } else if (shape instanceof Range range) {
      String end = range.end() instanceof Whole ? WHOLE : DECIMAL;
      return restrict("range", "xs:token", facet("pattern", end + "( ?~ ?" + end + ")?"));
    } else if (shape instanceof Chars chars && !chars.pattern().isEmpty()) {
      return restrict("text", "xs:token", facet("pattern", chars.pattern()));
    }
    return "xs:string";
  }

  String enumeration(String wish, Collection<String> values) {
    StringBuilder facets = new StringBuilder();
    for (String value : values) {
      facets.append(facet("enumeration", value));
    }
    return restrict(wish, "xs:token", facets.toString());
  }

  /** A simple type that also takes the empty text. */
  String orEmpty(String type) {
    if (type.equals("xs:string")) {
      return type;
    }
    String members = type + " " + enumeration("empty", List.of(""));
    return define("simpleType", type + ".orEmpty", "><xs:union memberTypes=\"" + members + "\"/>");
  }

  /** The type of an element that may hold anything. */
  String anything() {
    return define(
        "complexType",
        "anything",
        " mixed=\"true\">" + wildcard("skip") + "<xs:anyAttribute processContents=\"skip\"/>");
  }

  static String wildcard(String processing) {
    return "<xs:sequence><xs:any processContents=\""
        + processing
        + "\" minOccurs=\"0\" maxOccurs=\"unbounded\"/></xs:sequence>";
  }

  /** The content of an element that has a text and attributes. */
  static String text(String type, CharSequence attributes) {
    String start = "<xs:simpleContent><xs:extension base=\"" + type + "\">";
    return start + attributes + "</xs:extension></xs:simpleContent>";
  }

  /** Any of the declared elements, in any order and number. */
  static String anyOf(CharSequence elements) {
    return elements.length() == 0
        ? ""
        : "<xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">" + elements + "</xs:choice>";
  }

  String document(CharSequence globals) {
    return """
    <?xml version="1.0" encoding="UTF-8"?>
    <xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">"""
        + globals
        + "\n"
        + out
        + "</xs:schema>\n";
  }

  private String restrict(String wish, String base, String facets) {
    return facets.isEmpty()
        ? base
        : define(
            "simpleType",
            wish,
            "><xs:restriction base=\"" + base + "\">" + facets + "</xs:restriction>");
  }

  private static String limit(String facet, double value) {
    return Double.isFinite(value) ? facet(facet, Words.number(value)) : "";
  }

  private static String facet(String facet, String value) {
    return "<xs:" + facet + " value=\"" + escape(value) + "\"/>";
  }
}
