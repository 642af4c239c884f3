package dev.defsmith.core.read;

import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.schemas.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Marks defs that a reported fault has left incomplete. They stay in the document, so that the
 * patches, children and references that name them raise no further errors.
 */
public final class BrokenDefs {
  /** No file can hold an attribute of this name. Children inherit it like any other. */
  public static final String MARK = "(broken)";

  private static final Pattern TAG_OR_NAME =
      Pattern.compile(
          "<([\\w.]++)|\\b(Id|Name)\\s*+=\\s*+[\"'“”]?([\\p{L}\\p{M}\\p{N}_-]++)(?!\\.)");

  private BrokenDefs() {}

  public static boolean isBroken(Element def) {
    return def.attribute(MARK) != null;
  }

  public static Element mark(Element def) {
    return def.with(Attribute.at(def, MARK, ""));
  }

  /** An empty def for each id and name that can be made out in a malformed file. */
  static List<Element> salvage(Source source) {
    List<Element> defs = new ArrayList<>();
    String tag = "li";
    for (int line = 1; line <= source.lineCount(); line++) {
      for (Matcher found = TAG_OR_NAME.matcher(source.line(line)); found.find(); ) {
        if (found.group(1) != null) {
          tag = found.group(1);
        } else if (!tag.equals("li")) {
          Element def = Element.of(source, line, tag);
          defs.add(
              mark(def.with(Attribute.at(def, found.group(2), Names.composed(found.group(3))))));
        }
      }
    }
    return defs;
  }
}
