package dev.defsmith.core.bind;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.link.SourceText;
import dev.defsmith.core.type.Answer;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.schemas.AssetPath;
import dev.defsmith.schemas.model.BadText;
import dev.defsmith.schemas.model.Choice;
import dev.defsmith.schemas.model.Converted;
import dev.defsmith.schemas.model.Scalar;
import dev.defsmith.schemas.model.Shape;
import dev.defsmith.schemas.model.Whole;
import dev.defsmith.schemas.model.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds the values that are one text. Each method gives null for a value that failed. */
final class TextBinder {

  private static final Splitter COMMAS = Splitter.on(',').trimResults();

  private final Lookups lookups;
  private final Trail trail;

  TextBinder(Lookups lookups, Trail trail) {
    this.lookups = lookups;
    this.trail = trail;
  }

  /** The text of an attribute, or of an element that holds no other. */
  @Nullable Object bind(Shape shape, Node node, @Nullable Site site) {
    String writer = node instanceof Element element ? element.textMod() : node.mod();
    return bind(shape, node.text(), writer, node, site);
  }

  /**
   * @param writer the mod whose short names the text uses
   * @param node what a fault points at
   */
  @Nullable Object bind(Shape shape, String text, String writer, Node node, @Nullable Site site) {
    if (shape instanceof Scalar scalar) {
      try {
        return trail.samples.parse(
            scalar, scalar instanceof Whole && node.isComputed() ? Whole.round(text) : text);
      } catch (BadText e) {
        refuse(scalar, text, node, e);
        return null;
      }
    } else if (shape instanceof Shape.Ref ref) {
      Use use = lookups.find(node, writer, text, ref.type());
      Target target = use.target();
      trail.uses.add(use);
      if (target == null) {
        Answer.Complaint complaint = lookups.table.complaint(writer, text, ref.type());
        trail.fail(Fault.of(complaint, originOf(text, node), node));
      }
      return target == null ? null : target.ref();
    } else if (shape instanceof Shape.Parsed parsed) {
      return parse(parsed, text, writer, node, site);
    } else if (shape instanceof Converted converted) {
      return convert(converted, bind(converted.inner(), text, writer, node, site), node, site);
    }
    Shape.ListOf list = (Shape.ListOf) shape;
    List<Object> items = new ArrayList<>();
    for (String part : text.isEmpty() ? List.<String>of() : COMMAS.splitToList(text)) {
      Object item = trail.isFull() ? null : bind(list.item(), part, writer, node, site);
      if (item != null) {
        items.add(item);
      }
    }
    return collect(list, items);
  }

  static Object collect(Shape.ListOf list, List<Object> items) {
    return list.isSet() ? ImmutableSet.copyOf(items) : ImmutableList.copyOf(items);
  }

  @Nullable Object convert(
      Converted shape, @Nullable Object written, Node node, @Nullable Site site) {
    if (written == null) {
      return null;
    }
    try {
      Object value = shape.unmarshal(written);
      if (value != written && Trail.hasHook(value)) {
        trail.made(value, new Site(site, node, null));
      }
      return value;
    } catch (Throwable e) {
      // An adapter has no other way to refuse a value than to throw, and may throw anything.
      Throwable refusal =
          e instanceof Exception && written instanceof String text
              ? new IllegalArgumentException(cannotTake(node, text) + ": " + reason(e))
              : e;
      trail.fail(Fault.thrown(refusal, shape.adapter().getClass(), node.origin(), node));
      return null;
    }
  }

  private @Nullable Object parse(
      Shape.Parsed shape, String text, String writer, Node node, @Nullable Site site) {
    try {
      Object value =
          shape.parse(
              shape.takesString()
                  ? text
                  : new SourceText(text, writer, () -> originOf(text, node)));
      if (value instanceof AssetPath path) {
        trail.assets.add(new AssetUse(path, node));
      } else if (Trail.hasHook(value)) {
        Site own = new Site(site, node, null);
        own.writer = writer;
        trail.made(value, own);
      }
      return value;
    } catch (Throwable e) {
      Throwable refusal =
          e instanceof IllegalArgumentException
              ? new IllegalArgumentException(cannotTake(node, text) + ": " + reason(e))
              : e;
      trail.fail(Fault.thrown(refusal, shape.type(), originOf(text, node), node));
      return null;
    }
  }

  private void refuse(Scalar shape, String text, Node node, BadText bad) {
    String name = isName(text, node) ? "this key" : node.spelling();
    String takes = name + " takes " + bad.limits().orElseGet(shape::describe);
    String message = takes + (text.isEmpty() ? ", but is empty" : ", not " + Words.quote(text));
    String help = bad.help();
    if (help.isEmpty() && shape instanceof Choice choice) {
      help =
          UnknownFields.nearest(text, choice.choices())
              .map(c -> "did you mean " + c + "?")
              .orElse("");
    }
    BindFault code = bad.limits().isPresent() ? BindFault.OUT_OF_RANGE : BindFault.BAD_VALUE;
    Diagnostic error = code.error(originOf(text, node), message).withHelp(help);
    trail.fail(new Fault(error, node, null));
  }

  private static String cannotTake(Node node, String text) {
    return node.spelling() + " cannot take " + Words.quote(text);
  }

  private static String reason(Throwable thrown) {
    return thrown.getMessage() == null ? thrown.getClass().getSimpleName() : thrown.getMessage();
  }

  /** Whether the text is the element's own name, as the key in a map is. */
  @SuppressWarnings({"ReferenceEquality", "StringEquality"}) // An equal text can stand inside it.
  private static boolean isName(String text, Node node) {
    return node instanceof Element element && element.name() == text;
  }

  /** Where a text stands in its node; or the node's place, if it is not written there. */
  static Origin originOf(String text, Node node) {
    int offset = text.isEmpty() || isName(text, node) ? -1 : node.text().indexOf(text);
    if (offset < 0) {
      return node.origin();
    }
    Origin start;
    if (node instanceof Element element) {
      start = element.hasElements() ? element.origin() : element.child(0).origin();
    } else {
      start = ((Attribute) node).valueOrigin();
    }
    return offset == 0
        ? start
        : new SourceText(node.text(), node.mod(), () -> start).origin(offset);
  }
}
