package dev.defsmith.benchmarks.load;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.SchemaOutputResolver;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.Result;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/**
 * {@code Baseline FOLDER} loads a generated list the plain way: one JDK DOM, one JDK XPath
 * evaluation per operation, the JDK's validator and JAXB. It knows only what the generator writes.
 */
public final class Baseline {
  private final DocumentBuilder parser;
  private final Document document;
  private final XPath xpath = XPathFactory.newDefaultInstance().newXPath();
  private final Map<String, Element> parents = new HashMap<>();

  private Baseline() throws Exception {
    parser = DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder();
    document = parser.newDocument();
    document.appendChild(document.createElementNS(null, "Defs"));
  }

  public static void main(String[] args) throws Exception {
    Path folder = Path.of(args[0]);
    long start = System.nanoTime();
    Baseline load = new Baseline();
    Map<String, Path> mods = new LinkedHashMap<>(Map.of("Game", folder.resolve("Game")));
    for (int i = 0; Files.exists(folder.resolve("Mod" + i)); i++) {
      mods.put(GeneratedMod.id(i), folder.resolve("Mod" + i));
    }
    for (Map.Entry<String, Path> mod : mods.entrySet()) {
      for (Element def : load.read(mod.getValue().resolve("Defs"), mod.getKey())) {
        load.document.getDocumentElement().appendChild(load.document.adoptNode(def));
      }
    }
    long patching = System.nanoTime();
    for (Map.Entry<String, Path> mod : mods.entrySet()) {
      for (Element operation : load.read(mod.getValue().resolve("Patches"), mod.getKey())) {
        load.run(operation);
      }
    }
    long patchMillis = ApiBenchmark.millisSince(patching);
    int defs = bind(load.inherit()).defs.size();
    System.out.printf(
        "baseline: %d defs in %d ms, %d ms of it patching%n",
        defs, ApiBenchmark.millisSince(start), patchMillis);
  }

  private List<Element> read(Path folder, String mod) throws Exception {
    List<Element> items = new ArrayList<>();
    try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      for (Path file : files.sorted().toList()) {
        Element root = parser.parse(file.toFile()).getDocumentElement();
        for (Element element : elements(root.getElementsByTagName("*"))) {
          if (element.hasAttribute("Id")) {
            element.setAttribute("Id", mod + "." + element.getAttribute("Id"));
          }
          if (element.getTagName().equals("li") && element.hasAttribute("Class")) {
            element.setAttributeNS(
                XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI,
                "xsi:type",
                element.getAttribute("Class"));
            element.removeAttribute("Class");
          }
        }
        items.addAll(elements(root.getChildNodes()));
      }
    }
    return items;
  }

  private void run(Element operation) throws XPathExpressionException {
    String path = field(operation, "xpath").getTextContent();
    NodeList matches = (NodeList) xpath.evaluate(path, document, XPathConstants.NODESET);
    String kind = operation.getAttribute("Class");
    if (kind.endsWith("Conditional")) {
      if (matches.getLength() == 0) {
        run(field(operation, "nomatch"));
      }
      return;
    }
    for (int i = 0; i < matches.getLength(); i++) {
      Node match = matches.item(i);
      for (Node node = field(operation, "value").getFirstChild();
          node != null;
          node = node.getNextSibling()) {
        if (kind.endsWith("Add")) {
          match.appendChild(document.importNode(node, true));
        } else {
          match.getParentNode().insertBefore(document.importNode(node, true), match);
        }
      }
      if (kind.endsWith("Replace")) {
        match.getParentNode().removeChild(match);
      }
    }
  }

  private Element inherit() {
    List<Element> defs = elements(document.getDocumentElement().getChildNodes());
    defs.forEach(def -> parents.put(def.getAttribute("Name"), def));
    Element resolved = document.createElementNS(null, "Defs");
    for (Element def : defs) {
      if (!def.hasAttribute("Abstract")) {
        Element merged = document.createElementNS(null, def.getTagName());
        merged.setAttributeNS(null, "Id", def.getAttribute("Id"));
        overlayChain(def, merged);
        resolved.appendChild(merged);
      }
    }
    return resolved;
  }

  private void overlayChain(Element def, Element into) {
    if (def.hasAttribute("ParentName")) {
      overlayChain(Objects.requireNonNull(parents.get(def.getAttribute("ParentName"))), into);
    }
    overlay(def, into);
  }

  private static void overlay(Element child, Element into) {
    for (Element field : elements(child.getChildNodes())) {
      Element inherited = field.getTagName().equals("li") ? null : find(into, field.getTagName());
      if (inherited == null) {
        into.appendChild(field.cloneNode(true));
      } else if (elements(field.getChildNodes()).isEmpty()) {
        inherited.setTextContent(field.getTextContent());
      } else {
        overlay(field, inherited);
      }
    }
  }

  private static PlainThings bind(Element defs) throws Exception {
    JAXBContext context = JAXBContext.newInstance(PlainThings.class);
    StringWriter xsd = new StringWriter();
    context.generateSchema(
        new SchemaOutputResolver() {
          @Override
          public Result createOutput(String namespace, String file) {
            Result result = new StreamResult(xsd);
            result.setSystemId(file);
            return result;
          }
        });
    SchemaFactory.newDefaultInstance()
        .newSchema(new StreamSource(new StringReader(xsd.toString())))
        .newValidator()
        .validate(new DOMSource(defs));
    return (PlainThings) context.createUnmarshaller().unmarshal(defs);
  }

  private static Element field(Element holder, String name) {
    return Objects.requireNonNull(find(holder, name));
  }

  private static @Nullable Element find(Element holder, String name) {
    for (Node node = holder.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element element && element.getTagName().equals(name)) {
        return element;
      }
    }
    return null;
  }

  private static List<Element> elements(NodeList nodes) {
    List<Element> elements = new ArrayList<>();
    for (int i = 0, count = nodes.getLength(); i < count; i++) {
      if (nodes.item(i) instanceof Element element) {
        elements.add(element);
      }
    }
    return elements;
  }
}
