package dev.defsmith.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.read.XmlFile.Holds;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.XmlReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one file, and checks that it holds what its folder is for. */
final class FileReader {
  private static final Map<String, Holds> ROOTS =
      Map.of("Defs", Holds.DEFS, "Patch", Holds.OPERATIONS, "Rules", Holds.RULES);
  private static final Map<Holds, String> FOLDERS =
      Map.of(Holds.DEFS, "Defs/", Holds.OPERATIONS, "Patches/", Holds.RULES, "Rules/");

  /** Two edits this close can get the same time from the coarsest file systems. */
  private static final long CLOCK_TICK_MILLIS = 2000;

  private final ModFile file;
  private final Dialect dialect;
  private final Ids ids;
  private final XmlReader reader;
  private final Diagnostics diagnostics = new Diagnostics();
  private final long start = System.nanoTime();

  private byte[] content = {};
  private boolean settled;

  FileReader(ModFile file, Ids ids, XmlReader reader) {
    this.reader = reader;
    this.file = file;
    this.dialect = ids.dialect();
    this.ids = ids;
  }

  /**
   * @param known the last reading of this file, whose tree is kept if the content is the same
   * @param unsaved the text to take in place of the file's
   */
  XmlFile read(@Nullable XmlFile known, @Nullable String unsaved) {
    if (known != null
        && (!known.file().mod().equals(file.mod()) || known.file().kind() != file.kind())) {
      known = null;
    }
    if (known != null
        && unsaved == null
        && known.settled()
        && known.file().stamp().equals(file.stamp())) {
      return known;
    }
    try {
      long age = Math.abs(System.currentTimeMillis() - file.stamp().modified());
      content = unsaved != null ? unsaved.getBytes(UTF_8) : file.read();
      settled = unsaved == null && age > CLOCK_TICK_MILLIS;
    } catch (IOException e) {
      diagnostics.add(
          ReadFault.UNREADABLE_FILE.error(
              file.origin(), "cannot read this file: " + e.getMessage()));
      return holding(Holds.DEFS, List.of());
    }
    if (known != null && content.length > 0 && Arrays.equals(content, known.content())) {
      return new XmlFile(
          file,
          known.holds(),
          known.items(),
          known.hasOthersIds(),
          known.shortIds(),
          known.diagnostics(),
          known.content(),
          settled,
          known.nanos());
    }
    return parse(
        unsaved == null
            ? reader.read(file.mod(), file.name(), content, diagnostics)
            : reader.read(file.mod(), file.name(), unsaved, diagnostics));
  }

  private XmlFile parseTexts(@Nullable Element root) {
    if (root != null && root.name().equals("LanguageData")) {
      return holding(Holds.TEXTS, items(root));
    } else if (root != null) {
      wrongRoot(root, ROOTS.get(root.name()), "<LanguageData>");
    }
    return holding(Holds.DEFS, List.of());
  }

  private XmlFile parse(@Nullable Element root) {
    if (file.kind() == Kind.LANGUAGE) {
      return parseTexts(root);
    } else if (root == null) {
      return holding(
          Holds.DEFS,
          dialect == Dialect.RIMWORLD
              ? List.of()
              : BrokenDefs.salvage(diagnostics.list().get(0).origin().source()));
    }
    Holds holds = ROOTS.get(root.name());
    Holds expected =
        switch (file.kind()) {
          case PATCHES -> Holds.OPERATIONS;
          case RULES -> Holds.RULES;
          default -> file.kind() == Kind.LOOSE_XML && holds != null ? holds : Holds.DEFS;
        };
    if (holds == expected) {
      return holding(holds, items(root));
    } else if (expected == Holds.DEFS && dialect == Dialect.RIMWORLD) {
      diagnostics.add(
          ReadFault.WRONG_ROOT
              .error(
                  root.origin(),
                  "the root is <" + root.name() + ">, but RimWorld reads its children as defs")
              .withHelp(holds == null ? "write <Defs>" : "move the file to " + FOLDERS.get(holds)));
      return holding(Holds.DEFS, items(root));
    } else if (expected == Holds.DEFS && isDef(root)) {
      return holding(Holds.DEFS, List.of(root));
    }
    String wanted =
        expected == Holds.DEFS ? "<Defs>" : expected == Holds.RULES ? "<Rules>" : "<Patch>";
    wrongRoot(root, holds == null && isDef(root) ? Holds.DEFS : holds, wanted);
    return holding(
        Holds.DEFS,
        holds == Holds.DEFS && dialect == Dialect.DEFSMITH
            ? BrokenDefs.salvage(root.source())
            : List.of());
  }

  private static boolean isDef(Element root) {
    return root.name().endsWith("Def")
        || root.attribute("Id") != null
        || root.attribute("Name") != null;
  }

  private void wrongRoot(Element root, @Nullable Holds holds, String wanted) {
    String tag = "<" + root.name() + ">";
    if (file.kind() == Kind.LOOSE_XML) {
      diagnostics.add(
          ReadFault.WRONG_ROOT
              .warning(root.origin(), "this file is not read, as its root is " + tag)
              .withHelp("to load it, put its content inside <Defs> or <Patch>"));
      return;
    }
    diagnostics.add(
        ReadFault.WRONG_ROOT
            .error(root.origin(), "the root of this file is " + tag + ", not " + wanted)
            .withHelp(
                holds != null
                    ? "move the file to " + FOLDERS.get(holds)
                    : "make " + wanted + " the root; letter case counts"));
  }

  private List<Element> items(Element root) {
    for (Attribute attribute : root.attributes()) {
      if (attribute.name().startsWith("MayRequire")) {
        diagnostics.add(
            ReadFault.WRONG_ROOT
                .at(
                    dialect.severityOfIgnored(),
                    attribute.origin(),
                    attribute.name() + " has no effect on <" + root.name() + ">")
                .withHelp(
                    "put it on each child, or load the folder by a condition in LoadFolders.xml"));
      }
    }
    List<Element> items = new ArrayList<>(root.childCount());
    for (Node child : root.children()) {
      if (child instanceof Element item) {
        items.add(item);
      } else {
        diagnostics.add(
            ReadFault.STRAY_TEXT
                .at(
                    dialect.severityOfIgnored(),
                    child.origin(),
                    "this text stands directly in <" + root.name() + ">")
                .withHelp("remove it, or make it a comment: <!-- like this -->"));
      }
    }
    return items;
  }

  private XmlFile holding(Holds holds, List<Element> items) {
    List<Element> result = new ArrayList<>(items);
    if (holds == Holds.DEFS) {
      result.replaceAll(ids::qualify);
    }
    return new XmlFile(
        file,
        holds,
        result,
        holds == Holds.DEFS && result.stream().anyMatch(Replacements::hasOthersId),
        ShortIds.of(holds, result, ids),
        diagnostics.list(),
        content,
        settled,
        System.nanoTime() - start);
  }
}
