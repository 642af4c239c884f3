package dev.defsmith.core;

import dev.defsmith.core.asset.Assets;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.language.Languages;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.patch.PatchOperation;
import dev.defsmith.core.patch.Patching;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.rules.Rules;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run through all stages, and what each gave. Every kind of load takes this path. */
final class Pipeline {
  final Stopwatch stopwatch;
  final ModList mods;

  /** Null in the RimWorld dialect. */
  final @Nullable Classes classes;

  final XmlContext context;
  final ModXml xml;
  final Patching patching;
  final Inheritance inheritance;

  /** Null in the RimWorld dialect, as are the {@link #classes}. */
  final @Nullable Binding binding;

  /** Null in the RimWorld dialect. */
  final @Nullable Languages languages;

  final Assets assets;
  final List<Diagnostic> diagnostics;

  /**
   * @param leftOut the ids of mods to treat as absent, with the mods that need them
   * @param earlier a run of the same series, from which all that is unchanged is taken over
   */
  Pipeline(Series series, Set<String> leftOut, @Nullable Pipeline earlier) {
    Settings settings = series.settings;
    Dialect dialect = settings.discovery().dialect();
    Diagnostics faults = new Diagnostics();
    Stopwatch watch = new Stopwatch(settings.progress());
    stopwatch = watch;
    mods = settings.discovery().run(leftOut, series.manifests, faults);

    watch.start(Stage.OPEN_JARS, 0);
    if (earlier != null && earlier.classes != null && earlier.classes.serve(mods)) {
      classes = earlier.classes;
    } else {
      classes = dialect == Dialect.RIMWORLD ? null : new Classes(mods, settings, series.active);
    }
    Types types = classes == null ? null : classes.types;

    List<ModFile> files = ModXml.filesOf(mods.mods());
    watch.start(Stage.READ, files.size());
    xml =
        ModXml.read(
            files,
            new Ids(mods, dialect),
            earlier == null ? List.of() : earlier.xml.files(),
            series.unsaved,
            file -> watch.step(file.mod()),
            faults);
    context = new XmlContext(mods, dialect, types == null ? Vocabulary.NONE : types, xml, faults);

    watch.start(Stage.PATCH, xml.patchFiles().size());
    patching =
        new Patching(
            xml,
            (operation, out) ->
                types == null
                    ? Optional.empty()
                    : Binding.bind(types, PatchOperation.class, operation, out),
            earlier == null ? null : earlier.patching,
            file -> watch.step(file.file().mod()),
            context);

    watch.start(Stage.INHERIT, 0);
    inheritance = patching.inherit(earlier == null ? null : earlier.inheritance);

    assets = new Assets(mods);
    if (classes == null) {
      binding = null;
      languages = null;
    } else {
      watch.start(Stage.BIND, 0);
      binding =
          new Binding(
              classes.types,
              inheritance.defs(),
              inheritance::chain,
              earlier == null ? null : earlier.binding,
              faults);
      binding.checkAssets(assets, inheritance::chain, faults);
      languages =
          new Languages(
              settings.languages(),
              context,
              binding,
              earlier == null ? null : earlier.languages,
              series.unsaved);
      faults.addAll(classes.faults.list());
    }

    Rules.check(xml, inheritance.defs(), context);

    diagnostics = MissingDependencies.withoutFollowOns(faults.list());
    watch.finish();
  }

  boolean hasErrors() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }

  List<Diagnostic> errors() {
    return diagnostics.stream().filter(Diagnostic::isError).toList();
  }
}
