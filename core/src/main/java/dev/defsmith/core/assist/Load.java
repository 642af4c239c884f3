package dev.defsmith.core.assist;

import com.google.common.base.Suppliers;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.history.History;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.patch.PatchView;
import dev.defsmith.core.patch.Patching;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.read.XmlFile;
import dev.defsmith.core.type.Place;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xpath.Cursor;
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

  /** Builds the documents and the index that most paths use. */
  void indexPaths() {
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
