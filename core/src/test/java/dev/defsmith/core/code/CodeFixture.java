package dev.defsmith.core.code;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.mod.TestMod;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** Opens mods that are made in memory. Their start and stop code gets {@link #log}. */
abstract class CodeFixture {
  /** On one line, so that a source keeps the line numbers that it shows. */
  private static final String IMPORTS =
      "import dev.defsmith.patches.*; import dev.defsmith.core.code.*; import java.util.*; ";

  final List<Object> log = new ArrayList<>();
  final Diagnostics out = new Diagnostics();
  ModList mods;
  ModCode code;

  static String in(String packageName, String source) {
    return "package " + packageName + "; " + IMPORTS + source;
  }

  static TestMod mod(String id, TestJar jar) {
    return TestMod.mod(id).file(Kind.JAR, "code.jar", jar.bytes());
  }

  ModCode open(TestMod... list) {
    mods = TestMod.list(list);
    code = ModCode.open(mods, new CodeOptions(false, List.class), out);
    return code;
  }

  void start(TestMod... list) {
    open(list);
    if (!out.list().isEmpty()) {
      throw new AssertionError(faults());
    }
    code.activate(log, failure -> {})
        .ifPresent(
            error -> {
              throw new AssertionError(error);
            });
  }

  List<ModClass> classes(String mod) {
    return code.classes(mods.find(mod).orElseThrow());
  }

  List<String> faults() {
    return out.list().stream().map(CodeFixture::text).toList();
  }

  static String text(Diagnostic diagnostic) {
    return diagnostic + " | " + diagnostic.help();
  }

  static boolean isCollected(Reference<?> reference) throws InterruptedException {
    for (int tries = 0; tries < 50 && reference.get() != null; tries++) {
      System.gc();
      Thread.sleep(10);
    }
    return reference.get() == null;
  }

  @AfterEach
  void close() {
    if (code != null) {
      code.close();
    }
  }
}
