package dev.defsmith.core.history;

import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.mod.TestMod;
import dev.defsmith.core.patch.Patching;
import dev.defsmith.core.patch.XmlLoad;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.ResolvedDef;

/** Runs the XML stages on mods in memory, and keeps what the inspecting packages start from. */
public record Story(XmlContext context, ModXml xml, Patching patching, Inheritance inheritance) {
  public static Story of(TestMod... mods) {
    return of(Dialect.DEFSMITH, mods);
  }

  public static Story of(Dialect dialect, TestMod... mods) {
    return XmlLoad.story(dialect, mods);
  }

  /** The built-in mod, with one def {@code Core.Bow} that has these fields on line 2. */
  public static TestMod bow(String fields) {
    return TestMod.mod("Core")
        .builtIn()
        .defs("<Defs><ItemDef Id='Bow'>\n" + fields + "\n</ItemDef></Defs>");
  }

  /** A mod with each operation on a line of its own, the first on line 2. */
  public static TestMod patcher(String id, String... operations) {
    return TestMod.mod(id).patches("<Patch>\n" + String.join("\n", operations) + "\n</Patch>");
  }

  /** An operation on a path below the first {@code ItemDef}. */
  public static String on(String path, String kind, String fields) {
    return "<Operation Class='PatchOperation%s'><xpath>Defs/ItemDef[1]%s</xpath>%s</Operation>"
        .formatted(kind, path, fields);
  }

  public static String add(String path, String xml) {
    return on(path, "Add", "<value>" + xml + "</value>");
  }

  public static String replace(String path, String xml) {
    return on(path, "Replace", "<value>" + xml + "</value>");
  }

  public History history() {
    return new History(patching, inheritance, context);
  }

  public ResolvedDef def(String id) {
    return inheritance.defs().stream().filter(def -> def.id().equals(id)).findFirst().orElseThrow();
  }
}
