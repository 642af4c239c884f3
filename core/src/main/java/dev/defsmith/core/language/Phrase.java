package dev.defsmith.core.language;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A text with blanks, such as {@code Hello, {name}!}.
 *
 * @param pieces plain texts, with the name of an argument between each two
 */
record Phrase(List<String> pieces) {
  private static final Pattern BRACES =
      Pattern.compile("\\{\\{|}}|\\{\\s*([\\p{L}\\p{N}_]+)\\s*}|[{}]");

  /** Reports a brace that is neither doubled nor around a name. */
  static Phrase read(Element element, Diagnostics out) {
    String text = Entry.textOf(element);
    List<String> pieces = new ArrayList<>();
    StringBuilder plain = new StringBuilder();
    Matcher braces = BRACES.matcher(text);
    int from = 0;
    while (braces.find()) {
      plain.append(text, from, braces.start());
      from = braces.end();
      if (braces.group(1) != null) {
        pieces.add(plain.toString());
        pieces.add(braces.group(1));
        plain.setLength(0);
        continue;
      }
      plain.append(braces.group().charAt(0));
      if (braces.group().length() == 1) {
        out.add(
            LanguageFault.BAD_TRANSLATION
                .error(element.origin(), "a brace in this text is not around an argument's name")
                .withHelp("write an argument as {name}, and a brace itself as {{ or }}"));
      }
    }
    pieces.add(plain.append(text, from, text.length()).toString());
    return new Phrase(List.copyOf(pieces));
  }

  Stream<String> arguments() {
    return IntStream.range(0, pieces.size() / 2).mapToObj(i -> pieces.get(2 * i + 1));
  }

  /** What an argument holds is never read as a blank itself. */
  String fill(UnaryOperator<String> argument) {
    if (pieces.size() == 1) {
      return pieces.get(0);
    }
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < pieces.size(); i++) {
      text.append(i % 2 == 0 ? pieces.get(i) : argument.apply(pieces.get(i)));
    }
    return text.toString();
  }
}
