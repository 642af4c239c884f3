package dev.defsmith.core.bind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.code.ModClass;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.mod.TestMod;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xml.XmlReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes inline XML and loaded classes through the stages that follow discovery. */
final class Load {
  final Types types;
  final Diagnostics diagnostics = new Diagnostics();
  final List<ResolvedDef> resolved;
  final Binding binding;

  /** Mod A and mod B can each see Core; mod C also sees both of them. */
  static Types types(Map<String, List<Class<?>>> classes, Set<String> refused) {
    ModList mods =
        TestMod.list(
            TestMod.mod("Core").builtIn(),
            TestMod.mod("A"),
            TestMod.mod("B"),
            TestMod.mod("C").dependsOn("A", "B"));
    return new Types(
        mods,
        mod ->
            (mod.isBuiltIn()
                    ? Arrays.stream(Game.class.getDeclaredClasses())
                        .sorted(Comparator.comparing(Class::getName))
                    : classes.getOrDefault(mod.id(), List.of()).stream())
                .map(type -> ModClass.of(mod, type))
                .toList(),
        mod -> refused.contains(mod.id()));
  }

  /** Loads defs of mod A, which has the given classes. The XML starts on line 1. */
  static Load of(String xml, Class<?>... classes) {
    return new Load(types(Map.of("A", List.of(classes)), Set.of()), Map.of("A", xml));
  }

  static Load of(Map<String, String> xmlByMod) {
    return new Load(types(Map.of(), Set.of()), xmlByMod);
  }

  Load(Types types, Map<String, String> xmlByMod) {
    this.types = types;
    List<Element> written = new ArrayList<>();
    for (Mod mod : types.mods().mods()) {
      written.addAll(read(mod.id(), xmlByMod.getOrDefault(mod.id(), "")));
    }
    XmlContext context =
        new XmlContext(types.mods(), Dialect.DEFSMITH, types, new ModXml(List.of()), diagnostics);
    Inheritance inheritance = new Inheritance(written, Set.of(), null, context);
    resolved = inheritance.defs();
    binding = new Binding(types, resolved, inheritance::chain, null, diagnostics);
    binding.commit();
  }

  /** The defs of a text, with full ids. */
  static List<Element> read(String mod, String xml) {
    List<Element> defs = new ArrayList<>();
    for (Element def : element(mod, "<Defs>" + xml + "</Defs>").elements()) {
      Attribute id = def.attribute("Id");
      boolean isShort = id != null && !id.text().contains(".");
      defs.add(isShort ? def.with(Attribute.at(id, "Id", mod + "." + id.text())) : def);
    }
    return defs;
  }

  static Element element(String mod, String xml) {
    Diagnostics faults = new Diagnostics();
    byte[] bytes = xml.getBytes(StandardCharsets.UTF_8);
    Element root = XmlReader.read(mod, mod + ".xml", bytes, Dialect.DEFSMITH, faults);
    assertThat(faults.list()).isEmpty();
    return root;
  }

  /** The defs of a load that must have no faults. */
  Defs defs() {
    assertThat(faults()).isEmpty();
    return binding.defs();
  }

  List<String> faults() {
    return describe(diagnostics);
  }

  /** Each as "line code: message | help". */
  static List<String> describe(Diagnostics diagnostics) {
    return diagnostics.list().stream()
        .map(d -> d.origin().line() + " " + d.code().id() + ": " + d.message() + " | " + d.help())
        .toList();
  }

  Diagnostic only() {
    assertThat(faults()).hasSize(1);
    return diagnostics.list().get(0);
  }
}
