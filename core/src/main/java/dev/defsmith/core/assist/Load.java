package dev.defsmith.core.assist;

import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.history.History;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.patch.PatchView;
import dev.defsmith.core.patch.Patching;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.read.XmlFile;
import dev.defsmith.core.type.Place;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xpath.Cursor;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one load gave, with the look-ups that are built on it. */
final class Load {
  final XmlContext context;
  final ModXml xml;
  final Patching patching;
  final Supplier<History> history;
  final DefIndex index;

  /** Null in the RimWorld dialect. */
  final @Nullable Binding binding;

  private final Supplier<PatchView> unpatched;
  private final Supplier<PatchView> patched;
  private final Supplier<ListMultimap<String, Literal>> ids = Suppliers.memoize(this::findIds);

  Load(
      XmlContext context,
      ModXml xml,
      Patching patching,
      Inheritance inheritance,
      @Nullable Binding binding,
      Supplier<History> history) {
    this.context = context;
    this.xml = xml;
    this.patching = patching;
    this.binding = binding;
    this.history = history;
    this.index = new DefIndex(inheritance, context);
    this.unpatched = Suppliers.memoize(() -> new PatchView(defsBeforePatches(), context));
    this.patched = Suppliers.memoize(() -> new PatchView(inheritance.written(), context));
  }

  /** What a path matches before any patch, or else after all of them. */
  List<Cursor> select(String path) {
    List<Cursor> original = unpatched.get().select(path);
    return original.isEmpty() ? patched.get().select(path) : original;
  }

  /** What a path matches after all patches, or else before them. */
  List<Cursor> selectLatest(String path) {
    List<Cursor> latest = patched.get().select(path);
    return latest.isEmpty() ? unpatched.get().select(path) : latest;
  }

  /** The step from a def to its id. */
  String idStep() {
    return context.isRimWorld() ? "defName" : "@" + Ids.ID;
  }

  /** The ids that a path can ask for, by the tag of their def; or all, for {@code *}. */
  Collection<Literal> ids(String tag) {
    return tag.equals("*") ? ids.get().values() : ids.get().get(tag);
  }

  private ListMultimap<String, Literal> findIds() {
    ListMultimap<String, Literal> found =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    for (Element def : index.written()) {
      Node id = context.isRimWorld() ? def.child("defName") : def.attribute(Ids.ID);
      if (id != null) {
        found.put(def.name(), new Literal(Parts.value(id)));
      }
    }
    return found;
  }

  /** Builds the documents and the indexes that most paths use. */
  void indexPaths() {
    ids("*");
    select(context.isRimWorld() ? "Defs/ThingDef[defName='']" : "Defs/*[@Id='']");
  }

  /** The place of a def's own element, if the def's class is known. */
  Optional<Place> placeOf(Element def) {
    return binding == null ? Optional.empty() : Place.ofDef(binding.types(), def.mod(), def.name());
  }

  private List<Element> defsBeforePatches() {
    Set<Origin> replaced = new HashSet<>();
    patching.replaced().forEach(made -> replaced.add(made.replaced().origin()));
    return xml.items(XmlFile.Holds.DEFS).stream()
        .filter(def -> !replaced.contains(def.origin()))
        .toList();
  }
}
