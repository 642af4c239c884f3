package dev.defsmith.tools.lsp;

import dev.defsmith.core.Prepared;
import dev.defsmith.core.code.CodeFault;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Dialect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says why the server does less than a user would expect, and what to do about it. */
final class Gaps {
  private Gaps() {}

  /** Those of the whole workspace. */
  static List<String> of(Analysis analysis) {
    Project project = analysis.project;
    List<String> gaps = new ArrayList<>(project.complaints());
    if (project.search().paths().isEmpty() && !analysis.documents.isEmpty()) {
      gaps.add(
          "No mod is found in the workspace or around the open files. A mod is a folder that holds About/, Defs/, Patches/ or Jars/. Open one, or name it in the setting mods.");
    }
    List<String> refused =
        analysis.prepared.diagnostics().stream()
            .filter(fault -> fault.code() == CodeFault.CODE_REFUSED)
            .map(fault -> fault.origin().mod())
            .toList();
    if (!refused.isEmpty()) {
      gaps.add(
          "The JARs of "
              + String.join(", ", refused)
              + " are not run, so XML that needs their classes is not checked. "
              + Project.HOW_TO_TRUST
              + project.untrusted().stream()
                  .map(path -> " --trust " + path)
                  .collect(Collectors.joining()));
    }
    if (analysis.prepared.dialect() == Dialect.DEFSMITH && looksLikeRimWorld(analysis.prepared)) {
      gaps.add(
          "These look like RimWorld mods, as a def has a <defName>. Give the setting rimworld the game's version, such as \"1.6\".");
    }
    return gaps;
  }

  /** Why a document of defs or patches is not checked, if it is not. */
  static Optional<String> of(Document document, Analysis analysis) {
    if (analysis.hasLoaded(document) || !document.draft().holdsContent()) {
      return Optional.empty();
    }
    Path path = document.path();
    String why;
    if (path == null || !Files.isRegularFile(path)) {
      why = "it is not on the disk yet. Save it in a mod's Defs/ or Patches/ folder.";
    } else if (analysis.modOf(document).isPresent()) {
      why =
          "its mod does not load it. It must be an .xml file in Defs/ or Patches/, in a folder that LoadFolders.xml and the game's version select.";
    } else {
      why =
          "it is in no active mod. Check that ModsConfig.xml lists its mod, and that no other mod has the same id.";
    }
    return Optional.of("This file is not checked, as " + why);
  }

  private static boolean looksLikeRimWorld(Prepared prepared) {
    return prepared.hasErrors()
        && prepared.inheritance().written().stream()
            .anyMatch(def -> def.attribute(Ids.ID) == null && def.child("defName") != null);
  }
}
