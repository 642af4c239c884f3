package dev.defsmith.core.patch;

import com.google.common.collect.Lists;
import dev.defsmith.core.inherit.Merge;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import dev.defsmith.core.xpath.Cursor;
import dev.defsmith.core.xpath.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** What a built-in operation puts in the place of one match. */
final class Edits implements Document.Edit {
  private static final Pattern XML_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}\\p{M}_.-]*");

  private final OperationClass type;
  private final Element xml;
  private final Element value;
  private final boolean prepend;
  private final Merge merge;
  private final XmlContext context;

  Edits(OperationClass type, Element xml, Operation.Edit edit, Merge merge, XmlContext context) {
    this.type = type;
    this.xml = xml;
    this.prepend = edit.prepend();
    this.merge = merge;
    this.context = context;
    // Unmet parts must not overwrite what they would merge into.
    boolean merges = type == OperationClass.ADD || type == OperationClass.ADD_OR_REPLACE;
    this.value = merges && !context.isRimWorld() ? merge.prune(edit.value()) : edit.value();
  }

  @Override
  public List<? extends Node> apply(Cursor target, Node node) {
    if (target.isRoot() && type != OperationClass.ADD && type != OperationClass.ADD_MOD_EXTENSION) {
      throw wrongTarget("<Defs> itself", "select a def, or add one with PatchOperationAdd");
    }
    return switch (type) {
      case ADD -> List.of(add(node, target.isRoot()));
      case ADD_MOD_EXTENSION -> List.of(addExtension(element(node)));
      case ADD_OR_REPLACE -> List.of(addOrReplace(element(node)));
      case ATTRIBUTE_ADD ->
          List.of(element(node).attribute(name("attribute")) == null ? setAttribute(node) : node);
      case ATTRIBUTE_SET -> List.of(setAttribute(node));
      case ATTRIBUTE_REMOVE -> List.of(element(node).without(field("attribute")));
      case INSERT -> insert(child(node));
      case MATH -> List.of(new Arithmetic(xml).apply(node));
      case REMOVE -> {
        child(node);
        yield List.of();
      }
      case REPLACE -> replace(child(node), target);
      case SET_NAME -> List.of(rename(child(node)));
      case CONDITIONAL, FIND_MOD, SEQUENCE, TEST ->
          throw new IllegalStateException(type + " edits nothing");
    };
  }

  private Node add(Node node, boolean isRoot) {
    if (node instanceof Attribute attribute && context.isRimWorld() && !value.hasElements()) {
      return Attribute.at(
          value,
          attribute.name(),
          prepend ? value.text() + node.text() : node.text() + value.text());
    }
    Element target = element(node);
    return isRoot || context.isRimWorld()
        ? withValue(target, prepend)
        : target.withChildren(merge.children(value, target, prepend));
  }

  private List<Node> replace(Node match, Cursor target) {
    boolean isText = value.childCount() > 0 && !value.hasElements();
    if (isText && match instanceof Element field && !context.isRimWorld() && !isOnlyChild(target)) {
      String tag = field.name();
      throw new Abort(
          PatchFault.WRONG_TARGET
              .error(xml.origin(), "this would put bare text in the place of <" + tag + ">")
              .withHelp("end the path with /text(), or put <" + tag + "> around the value"));
    }
    return value.children();
  }

  /** Text can take its place, and be its parent's value. */
  private static boolean isOnlyChild(Cursor target) {
    Cursor parent = Objects.requireNonNull(target.parent());
    return target.depthInDef() > 1 && ((Element) parent.node()).childCount() == 1;
  }

  private Element withValue(Element list, boolean inFront) {
    List<Node> children = list.editChildren(value.childCount());
    children.addAll(inFront ? 0 : children.size(), value.children());
    return list.withChildren(children);
  }

  private Element addExtension(Element def) {
    String name = context.isRimWorld() ? "modExtensions" : "ExtendedData";
    Element list = def.child(name);
    Element longer = withValue(list == null ? Element.at(xml, name) : list, false);
    return Upsert.into(def, List.of(longer), context.keys());
  }

  private Element addOrReplace(Element target) {
    if (!value.hasElements()) {
      return value.childCount() == 0 ? target : target.withChildren(value.children());
    }
    return Upsert.into(target, value.elements(), context.keys());
  }

  private Element setAttribute(Node node) {
    String name = name("attribute");
    name = name.equals("class") && !context.isRimWorld() ? "Class" : name;
    return element(node)
        .with(
            Attribute.at(
                value.childCount() > 0 ? value.child(0) : value,
                name,
                Fields.text(value, context.dialect())));
  }

  private List<Node> insert(Node match) {
    List<Node> nodes = value.children();
    if (context.isRimWorld() && nodes.size() > 1) {
      nodes = Lists.reverse(nodes);
      context
          .diagnostics()
          .add(
              PatchFault.REVERSED_INSERT
                  .warning(
                      value.origin(),
                      "RimWorld inserts these " + nodes.size() + " nodes in reverse order")
                  .withHelp("if their order matters, write them last to first"));
    }
    List<Node> result = new ArrayList<>(nodes);
    result.add(prepend ? result.size() : 0, match);
    if (match instanceof Text && !nodes.isEmpty() && !value.hasElements()) {
      StringBuilder text = new StringBuilder();
      result.forEach(piece -> text.append(piece.text()));
      return List.of(Text.at(value, text.toString()));
    }
    return result;
  }

  /** RimWorld drops the attributes. In Defsmith they hold values and ids, so they stay. */
  private Element rename(Node node) {
    Element renamed = Element.at(xml, name("name"));
    if (node instanceof Element old) {
      return renamed
          .withChildren(old.children())
          .withAttributes(context.isRimWorld() ? List.of() : old.attributes());
    }
    return renamed;
  }

  private String field(String name) {
    return Fields.text(Fields.required(xml, name), context.dialect());
  }

  private String name(String field) {
    String name = field(field);
    if (!XML_NAME.matcher(name).matches()) {
      throw new Abort(
          PatchFault.BAD_OPERATION
              .error(
                  Fields.required(xml, field).origin(),
                  "\"" + name + "\" is not a name that XML allows")
              .withHelp("start with a letter, and use no blanks, @ or brackets"));
    }
    return name;
  }

  private Element element(Node node) {
    if (child(node) instanceof Element element) {
      return element;
    }
    throw wrongTarget("a text", "end the path at the element, without /text()");
  }

  private Node child(Node node) {
    if (node instanceof Attribute) {
      throw wrongTarget(
          "an attribute",
          "end the path at the element, and use PatchOperationAttributeSet or PatchOperationAttributeRemove with <attribute>");
    }
    return node;
  }

  private Abort wrongTarget(String what, String help) {
    return new Abort(
        PatchFault.WRONG_TARGET
            .error(xml.origin(), type.className() + " cannot work on " + what)
            .withHelp(help));
  }
}
