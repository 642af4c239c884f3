package dev.defsmith.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.code.TestJar;
import dev.defsmith.core.language.Language;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.Translatable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** A folder of mods in which the mod {@code Books} has a def type with texts and pictures. */
final class Library {
  private static final TestJar CLASSES =
      TestJar.compile(
          """
          package books;
          import dev.defsmith.schemas.*;
          import java.util.*;
          import java.util.function.Supplier;
          public record BookDef(
              DefHeader header,
              @DefDefault("") Translatable title,
              String isbn,
              List<Page> pages,
              Map<String, Translatable> notes,
              Optional<Translatable> motto,
              Optional<AssetPath> cover,
              List<AssetPath> plates)
              implements Def, Supplier<Translatable> {
            public Translatable get() { return pages.isEmpty() ? title : pages.get(pages.size() - 1).text; }
          }
          """,
          "package books; public class Page { dev.defsmith.schemas.Translatable text; }",
          "package books; public class Poem extends Page {}");

  final ModsFolder folder;

  Library(Path root) throws IOException {
    folder = new ModsFolder(root);
    CLASSES.writeTo(root.resolve("Books/Jars/books.jar"));
  }

  Library books(String... books) {
    folder.defs("Books", String.join("\n", books));
    return this;
  }

  Library keyed(String mod, String language, String entries) {
    return texts(mod + "/Languages/" + language + "/Keyed/Texts.xml", entries);
  }

  Library injected(String mod, String language, String entries) {
    return texts(mod + "/Languages/" + language + "/DefInjected/BookDef/Books.xml", entries);
  }

  Library texts(String path, String entries) {
    folder.write(path, "<LanguageData>\n" + entries + "\n</LanguageData>");
    return this;
  }

  static String book(String id, String fields) {
    return "<BookDef Id='" + id + "'>" + fields + "</BookDef>";
  }

  /** A book's last page, or else its title, as a player of that language reads it. */
  static String read(Prepared prepared, String language, String id) {
    Supplier<?> book = (Supplier<?>) prepared.defs().get(Def.class, id);
    return prepared.languages().in(Locale.forLanguageTag(language)).text((Translatable) book.get());
  }

  Language in(String language) {
    Prepared prepared = folder.loader().prepare();
    assertThat(said(prepared)).isEmpty();
    return prepared.languages().in(Locale.forLanguageTag(language));
  }

  List<String> said() {
    return said(folder.loader().prepare());
  }

  static List<String> said(Prepared prepared) {
    return prepared.diagnostics().stream()
        .map(it -> it.severity() + " " + it.code().id() + ": " + it.message() + " | " + it.help())
        .toList();
  }
}
