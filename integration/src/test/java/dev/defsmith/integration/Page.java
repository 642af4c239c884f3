package dev.defsmith.integration;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A Markdown file. */
record Page(Path file, Node document) {
  /** A fenced block, whose first line holds the language and then any options. */
  record Block(String place, List<String> words, String text) {
    boolean isIn(String language) {
      return words.get(0).equals(language);
    }

    Optional<String> option(String name) {
      return words.stream()
          .filter(word -> word.startsWith(name + "="))
          .map(word -> word.substring(name.length() + 1))
          .findFirst();
    }
  }

  static Stream<Page> manual() {
    Path readme = Checkout.ROOT.resolve("README.md");
    return Stream.concat(
            Stream.of(readme).filter(file -> file.toFile().exists()),
            Checkout.files("docs", ".md").stream())
        .map(Page::read);
  }

  static Page read(Path file) {
    return of(file, Checkout.read(file));
  }

  static Page of(Path file, String markdown) {
    return new Page(
        file,
        Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build().parse(markdown));
  }

  List<Block> blocks() {
    return all(document, FencedCodeBlock.class)
        .map(
            block ->
                new Block(
                    file.getFileName() + "-" + (block.getSourceSpans().get(0).getLineIndex() + 1),
                    List.of(block.getInfo().split(" +", -1)),
                    block.getLiteral()))
        .toList();
  }

  List<String> links() {
    return all(document, Link.class).map(Link::getDestination).toList();
  }

  /** The names that GitHub gives to the headings. */
  List<String> anchors() {
    return all(document, Heading.class)
        .map(heading -> String.join("", all(heading, Node.class).map(Page::text).toList()))
        .map(text -> text.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  @Override
  public String toString() {
    return Checkout.name(file);
  }

  private static String text(Node node) {
    return node instanceof Text text
        ? text.getLiteral()
        : node instanceof Code code ? code.getLiteral() : "";
  }

  private static <T extends Node> Stream<T> all(Node parent, Class<T> type) {
    List<Node> found = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      found.add(child);
      all(child, type).forEach(found::add);
    }
    return found.stream().filter(type::isInstance).map(type::cast);
  }
}
