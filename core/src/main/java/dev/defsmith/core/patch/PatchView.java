package dev.defsmith.core.patch;

import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xpath.Cursor;
import dev.defsmith.core.xpath.Selector;
import dev.defsmith.core.xpath.XPath;
import dev.defsmith.core.xpath.XPathException;
import java.util.List;
import java.util.Optional;

/** Defs as a patch's path sees them, for tools that ask outside a run. */
public final class PatchView {
  private final Dialect dialect;
  private final Selector selector;

  public PatchView(List<Element> defs, XmlContext context) {
    dialect = context.dialect();
    selector = new Workspace(defs, context).selector;
  }

  /** The built-in operation that a {@code Class} means. */
  public static Optional<OperationClass> operation(String className, Dialect dialect) {
    return Optional.ofNullable(OperationClass.named(className, dialect));
  }

  /** What a path matches; nothing if it is faulty, as one that is half typed is. */
  public synchronized List<Cursor> select(String path) {
    try {
      return selector.select(XPath.parse(path, dialect));
    } catch (XPathException e) {
      return List.of();
    }
  }
}
