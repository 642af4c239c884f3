package dev.defsmith.defs.save;

import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lets a save hold any string. A backslash, a control character, half a surrogate pair or a blank
 * at either end, which XML would refuse or trim, is written as a Java escape of four digits.
 */
final class Escapes {
  private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");

  private Escapes() {}

  static Element escape(Element tree) {
    return map(tree, Escapes::escape);
  }

  static Element unescape(Element tree) {
    return map(tree, Escapes::unescape);
  }

  static String escape(String text) {
    StringBuilder escaped = null;
    for (int i = 0; i < text.length(); i++) {
      if (!isSafe(text, i)) {
        escaped = escaped == null ? new StringBuilder().append(text, 0, i) : escaped;
        escaped.append("\\u").append(HexFormat.of().toHexDigits(text.charAt(i)));
      } else if (escaped != null) {
        escaped.append(text.charAt(i));
      }
    }
    return escaped == null ? text : escaped.toString();
  }

  private static String unescape(String text) {
    return text.indexOf('\\') < 0
        ? text
        : ESCAPE
            .matcher(text)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        String.valueOf((char) HexFormat.fromHexDigits(found.group(1)))));
  }

  private static boolean isSafe(String text, int index) {
    char c = text.charAt(index);
    boolean last = index == text.length() - 1;
    if (c > ' ' && c <= '~') {
      return c != '\\';
    } else if (Character.isHighSurrogate(c)) {
      return !last && Character.isLowSurrogate(text.charAt(index + 1));
    } else if (Character.isLowSurrogate(c)) {
      return index > 0 && Character.isHighSurrogate(text.charAt(index - 1));
    }
    return !Character.isISOControl(c)
        && c < 0xFFFE
        && !((index == 0 || last)
            && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT));
  }

  /** Copies only the nodes that change. */
  private static Element map(Element element, UnaryOperator<String> change) {
    Element result = element;
    for (int i = 0; i < element.attributeCount(); i++) {
      Attribute attribute = element.attribute(i);
      String value = change.apply(attribute.text());
      if (!value.equals(attribute.text())) {
        result = result.with(Attribute.at(attribute, attribute.name(), value));
      }
    }
    if (!element.hasElements()) {
      String text = change.apply(element.text());
      return text.equals(element.text())
          ? result
          : result.withChildren(List.of(Text.at(element, text)));
    }
    List<Node> children = null;
    for (int i = 0; i < element.childCount(); i++) {
      Node child = element.child(i);
      Node changed =
          child instanceof Element nested
              ? map(nested, change)
              : Text.at(child, change.apply(child.text()));
      if (changed != child) {
        children = children == null ? new ArrayList<>(element.children()) : children;
        children.set(i, changed);
      }
    }
    return children == null ? result : result.withChildren(children);
  }
}
