package dev.defsmith.core.xpath;

import static dev.defsmith.core.read.TestXml.flat;
import static dev.defsmith.core.read.TestXml.parse;
import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.XPathCompiler;
import net.sf.saxon.s9api.XdmItem;
import net.sf.saxon.s9api.XdmNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectorTest {
  private static final Processor SAXON = new Processor(false);

  private static List<Cursor> select(String defs, String path) {
    Document document = new Document(parse(defs).elements(), UnaryOperator.identity());
    return new Selector(document, (node, id) -> false).select(XPath.parse(path, Dialect.DEFSMITH));
  }

  @Property(seed = "2027", tries = 40, shrinking = ShrinkingMode.OFF)
  void theIndexAndTheWalkSelectWhatSaxonSelectsAsTheDocumentChanges(@ForAll long seed)
      throws SaxonApiException {
    RandomXml random = new RandomXml(new Random(seed));
    compareWithSaxon(elements(12, 3, random), random, random::path);
  }

  @Property(seed = "2027", tries = 6, shrinking = ShrinkingMode.OFF)
  void soTheyDoAmongManyDefs(@ForAll long seed) throws SaxonApiException {
    RandomXml random = new RandomXml(new Random(seed));
    List<Element> defs = elements(600, 0, random);
    defs.addAll(300, elements(12, 3, random));
    compareWithSaxon(defs, random, random::path);
  }

  @Property(seed = "2027", tries = 4, shrinking = ShrinkingMode.OFF)
  void soTheyDoInALongList(@ForAll long seed) throws SaxonApiException {
    RandomXml random = new RandomXml(new Random(seed));
    Element list = parse("<list/>").withChildren(elements(300, 0, random));
    List<Node> items = list.editChildren(1);
    items.addAll(200, elements(12, 2, random));
    compareWithSaxon(
        List.of(list.withChildren(items)),
        random,
        () -> "Defs/list/" + random.oneOf(random.step(1), "a[70]", "*[250][@k]", "b[last()]"));
  }

  private static List<Element> elements(int count, int depth, RandomXml random) {
    return Stream.generate(() -> parse(random.element(depth)))
        .limit(count)
        .collect(toCollection(ArrayList::new));
  }

  /** The oracle is Saxon on a tree of its own, so it checks our wrapper too. */
  private static void compareWithSaxon(List<Element> defs, RandomXml random, Supplier<String> paths)
      throws SaxonApiException {
    Document document = new Document(defs, UnaryOperator.identity());
    Selector selector = new Selector(document, (node, id) -> false);
    XPathCompiler oracle = SAXON.newXPathCompiler();
    oracle.setBackwardsCompatible(true);
    int matches = 0;

    for (int round = 0; round < 60; round++) {
      String xml = flat(parse("<Defs/>").withChildren(document.defs()));
      XdmNode tree = SAXON.newDocumentBuilder().build(new StreamSource(new StringReader(xml)));
      String path = paths.get();
      XPath parsed = XPath.parse(path, Dialect.DEFSMITH);
      List<Cursor> selected = selector.select(parsed);

      List<String> expected =
          oracle.evaluate("(" + path + ") ! path()", tree).stream()
              .map(XdmItem::getStringValue)
              .toList();
      assertThat(selected.stream().map(cursor -> pathOf(cursor, document)))
          .as("%s in %s", path, xml)
          .containsExactlyElementsOf(expected);
      assertThat(selector.matches(parsed)).as(path).isEqualTo(!expected.isEmpty());
      if (selected.isEmpty()) {
        assertThat(path).contains(selector.explain(parsed).step());
      }
      matches += selected.size();
      change(document, selector, random);
    }
    assertThat(matches).isPositive();
  }

  /** Adds, replaces, removes or re-keys something, and sometimes takes that back. */
  private static void change(Document document, Selector selector, RandomXml random) {
    String path =
        random.oneOf(
            "Defs",
            "Defs/*[not(self::list)][" + random.oneOf("1", "3", "last()") + "]",
            "Defs/a[@k='1']",
            "Defs/list/*[" + random.oneOf("1", "64", "150", "last()") + "]",
            "Defs/b/a");
    Element fresh = parse(random.element(2));
    Attribute key = Attribute.at(fresh, "k", random.value());
    String how =
        path.equals("Defs")
            ? random.oneOf("first", "last")
            : random.oneOf("first", "key", "beside", "replace", "remove");
    int mark = document.mark();
    document.edit(
        selector.select(XPath.parse(path, Dialect.DEFSMITH)),
        (target, node) -> {
          List<Node> children = new ArrayList<>(((Element) node).children());
          children.add(how.equals("first") ? 0 : children.size(), fresh);
          return switch (how) {
            case "key" -> List.of(((Element) node).with(key));
            case "beside" -> List.of(fresh, node);
            case "replace" -> List.of(fresh);
            case "remove" -> List.<Node>of();
            default -> List.of(((Element) node).withChildren(children));
          };
        },
        fresh);
    if (random.oneOf("keep", "keep", "undo").equals("undo")) {
      selector.select(XPath.parse(random.path(), Dialect.DEFSMITH));
      document.undoTo(mark);
    }
  }

  private static String pathOf(Cursor cursor, Document document) {
    if (cursor.parent() == null) {
      return "/";
    }
    String above = cursor.depth == 1 ? "" : pathOf(cursor.parent(), document);
    if (cursor.node() instanceof Attribute attribute) {
      return above + "/@" + attribute.name();
    }
    String test = test(cursor);
    long position =
        document.children(cursor.parent()).stream()
            .filter(other -> other.compareTo(cursor) <= 0 && test(other).equals(test))
            .count();
    return above + "/" + test + "[" + position + "]";
  }

  private static String test(Cursor cursor) {
    return cursor.node() instanceof Element element ? "Q{}" + element.name() : "text()";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Defs/a[doc('x')]",
        "Defs/a[unparsed-text('x')]",
        "Defs/a[environment-variable('PATH')]",
        "Defs/a[doc#1]",
        "Defs/a[fn:doc('x')]",
        "Defs/a[1 to 9]",
        "Defs/a[$v]",
        "Defs/a[b ! c]",
        "Defs/a/",
        "Defs/a[b='c]",
        "Defs/a[b='c'",
        "count(Defs/a)",
        "Defs/none[contains(b)]"
      })
  void whatIsMalformedOrCouldReachOutIsRefused(String path) {
    assertThatThrownBy(() -> select("<Defs><a/></Defs>", path)).isInstanceOf(XPathException.class);
  }

  @Test
  void positionsInATextCountCharactersAndNotHalvesOfThem() {
    String defs = "<Defs><a>\uD83D\uDE00xy</a><a>wxy</a><a>vwxy</a></Defs>";

    assertThat(select(defs, "Defs/a[substring(., 2, 1) = 'x'][string-length() = 3]")).hasSize(2);
  }

  @Test
  void infinityComparesAsANumberAsInSaxon() {
    assertThat(select("<Defs><a>INF</a><a>-INF</a><a>Infinity</a></Defs>", "Defs/a[. > 3]"))
        .extracting(cursor -> cursor.node().text())
        .containsExactly("INF");
  }

  @ParameterizedTest
  @ValueSource(strings = {"(a | (b * 2))", "sum(.)"})
  void aFaultAtTheStartOfALongSumEndsIt(String term) {
    String path = "Defs/a[" + term + " * b".repeat(45) + "]";
    assertThatThrownBy(() -> select("<Defs><a><b>x</b></a></Defs>", path))
        .isInstanceOf(XPathException.class)
        .hasMessageNotContaining("visits more than");
  }

  @Test
  void endlessWorkIsRefused() {
    String defs =
        "<Defs>"
            + "<a>text text text text text text text text text text text</a>".repeat(3000)
            + "</Defs>";

    assertThatThrownBy(() -> select(defs, "Defs/a[count(//a[. = string(ancestor::*)]) = 1]"))
        .hasMessageContaining("visits more than");
  }

  @Test
  void usualPathsDoNotNeedSaxon() {
    String path =
        "*/T[defName='a' or @Name='b'][not(c)]//li[2]/x[contains(./y, 'z') and n > 1]/text() | //T[last()]/@k | */T[count(li) > last() - position()]";

    assertThat(XPath.parse(path, Dialect.RIMWORLD).forSaxon).isEmpty();
  }
}
