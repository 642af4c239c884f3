package dev.defsmith.core.xml;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import java.io.CharConversionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** Puts the parser's complaints into words that name the slip and its fix. */
final class SyntaxErrors {
  /** What an author typed just before the parser stopped, and what to tell them. */
  private enum Slip {
    ENTITY(
        "&(?!(amp|lt|gt|quot|apos);)\\w+;$",
        "XML does not know this named character",
        "type the character itself, or its number, such as &#160;"),
    AMPERSAND(
        "&(?!(amp|lt|gt|quot|apos);|#)[\\w.-]*.?$",
        "a bare & is not allowed in XML",
        "write &amp;"),
    CURLY_QUOTE(
        "[“”‘’„«»]$",
        "a value must stand in straight quotes, not curly ones",
        "type \" on both sides"),
    CURLY_CLOSING_QUOTE(
        "(?<==\"[^\"<>]{0,80})[“”„][^\"<]*+(<|\".)$",
        "this value ends in a curly quote, not a straight one",
        "type \" on both sides"),
    ODD_BLANK(
        "[\\p{Zs}\\u200B\\uFEFF&&[^ ]]$",
        "this is a no-break space or another invisible character, which XML allows only in text",
        "delete it, and type a plain space if one is needed"),
    CONTROL(
        "[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F]$",
        "XML does not allow this control character",
        "delete it; if the file is full of them, save it as UTF-8"),
    MERGE_CONFLICT(
        "(?m)^<<$",
        "this is the marker of a merge conflict",
        "keep one side, and delete the markers"),
    LESS_THAN(
        "(?<!\\A)<[\\s=\\d<-]?$",
        "a bare < is not allowed in XML text or attributes",
        "write &lt;, or look for a missing closing quote before it");

    final Pattern typed;
    final String message;
    final String help;

    Slip(String typed, String message, String help) {
      this.typed = Pattern.compile(typed);
      this.message = message;
      this.help = help;
    }
  }

  /** How many characters before the parser's stop are searched for a slip. */
  private static final int LOOK_BACK = 200;

  private static final Pattern WRONG_END_TAG = Pattern.compile("Unexpected close tag (</[^>]*>)");

  private static final Pattern NUMBER_AS_TAG = Pattern.compile("<\\d[\\w.-]*+/?>");

  private SyntaxErrors() {}

  /**
   * @param open the innermost element that was not closed yet
   */
  static Diagnostic explain(XMLStreamException failure, Source source, @Nullable Element open) {
    String said = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    if (failure.getCause() instanceof CharConversionException
        || said.startsWith("Unsupported encoding")
        || said.startsWith("Declared encoding")) {
      return encoding(said, source);
    } else if (said.matches("[\\w ]+ limit \\(\\d+\\) [eE]xceeded.*")) {
      return XmlFault.XML_TOO_LARGE
          .error(open == null ? source.origin() : open.origin(), "this is past a limit: " + said)
          .withHelp("split the file or the element, or move long text into an element");
    }
    Location stop = failure.getLocation();
    Origin at =
        stop == null
            ? new Origin(source, 1, 1)
            : new Origin(
                source, Math.max(1, stop.getLineNumber()), Math.max(1, stop.getColumnNumber()));
    String line = source.line(at.line());

    Matcher endTag = WRONG_END_TAG.matcher(said);
    if (open != null && endTag.lookingAt()) {
      Origin tag =
          new Origin(source, at.line(), Math.max(0, line.lastIndexOf("</", at.column() - 1)) + 1);
      return malformed(
              tag,
              endTag.group(1) + " does not close <" + open.name() + ">",
              "write </" + open.name() + "> here or before it; letter case counts")
          .withRelated(open.origin(), "<" + open.name() + "> starts here");
    }
    if (said.startsWith("Unexpected EOF") || said.startsWith("Unexpected end of input")) {
      return open == null
          ? malformed(
              at,
              "the file ends before its root element",
              "add a root such as <Defs>, <Patch> or <LanguageData>, or delete the file")
          : malformed(
              open.origin(),
              "the file ends before <" + open.name() + "> is closed",
              "add </" + open.name() + ">, and check that each comment and quote after it ends");
    }
    int end = Math.min(line.length(), at.column());
    Matcher number = NUMBER_AS_TAG.matcher(line).region(Math.max(0, end - 2), line.length());
    if (number.lookingAt()) {
      return malformed(
          new Origin(source, at.line(), number.start() + 1),
          "the name of an element cannot start with a digit",
          "put a letter before it, as in <v1.6>; in a map, write <li><Key>...</Key><Value>...</Value></li>");
    }
    int start = Math.max(0, end - LOOK_BACK);
    // A value that lacks its closing quote runs on to the next tag, which may be a line further.
    String above = start == 0 && at.line() > 1 ? source.line(at.line() - 1) : "";
    int from = Math.max(0, above.length() - LOOK_BACK);
    String before = at.line() > 1 ? above.substring(from) + "\n" : "";
    for (Slip slip : Slip.values()) {
      Matcher found = slip.typed.matcher(before + line.substring(start, end));
      if (found.find()) {
        int offset = found.start() - before.length();
        Origin place =
            offset >= 0
                ? new Origin(source, at.line(), start + offset + 1)
                : new Origin(source, at.line() - 1, from + found.start() + 1);
        return malformed(place, slip.message, slip.help);
      }
    }
    return malformed(at, "this is not well-formed XML: " + said, help(said));
  }

  private static String help(String said) {
    if (said.contains("multiple roots")) {
      return "put all elements inside one root, such as <Defs> or <Patch>";
    } else if (said.contains("processing instruction target")) {
      return "<?xml ...?> must be the very first thing in the file, before any blank or comment";
    } else if (said.contains("'--'")) {
      return "a comment cannot hold -- or another comment";
    } else if (said.contains("Expected a quote")) {
      return "put the attribute's value in quotes";
    } else if (said.contains("expected '='") || said.contains("expected space")) {
      return "write attributes as name=\"value\"; if the < before this is text, write &lt;";
    } else if (said.contains("prolog") || said.contains("epilog")) {
      return "remove the text that stands outside the root element";
    }
    return "correct the markup at this place or just before it";
  }

  static Diagnostic encoding(String said, Source source) {
    Origin at = new Origin(source, 1, 1);
    for (int line = source.lineCount(); line >= 1; line--) {
      int column = source.line(line).indexOf('\uFFFD');
      at = column < 0 ? at : new Origin(source, line, column + 1);
    }
    return XmlFault.BAD_ENCODING
        .error(at, "the file is not in the encoding that it declares, which is UTF-8 by default")
        .withHelp(
            "save it as UTF-8, and start it with <?xml version=\"1.0\" encoding=\"UTF-8\"?>; or name its real encoding there")
        .withNote(said);
  }

  private static Diagnostic malformed(Origin at, String message, String help) {
    return XmlFault.MALFORMED_XML.error(at, message).withHelp(help);
  }
}
