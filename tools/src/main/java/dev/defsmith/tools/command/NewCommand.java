package dev.defsmith.tools.command;

import com.google.common.io.Resources;
import com.google.common.xml.XmlEscapers;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Make a mod with a def, a patch and a scenario that passes.",
    footer = "  defsmith new mods/Alchemy --id ann.Alchemy --java")
final class NewCommand extends Subcommand {
  private static final String WORD = "[\\p{L}\\p{M}\\p{N}_][\\p{L}\\p{M}\\p{N}_-]*";
  private static final Pattern BLANK = Pattern.compile("@([a-z]+)@");

  @Parameters(paramLabel = "FOLDER", description = "The mod's folder, which must be new or empty.")
  Path folder = Path.of("");

  @Option(
      names = "--id",
      paramLabel = "ID",
      description = "Its packageId; otherwise the folder's name.")
  @Nullable String chosenId;

  @Option(names = "--java", description = "Add a method patch, and a Maven project that builds it.")
  boolean java;

  @Override
  int run() throws IOException {
    String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    String id = chosenId != null ? chosenId : name.replaceAll("[^\\p{L}\\p{M}\\p{N}._-]", "");
    if (!id.matches(WORD + "(\\." + WORD + ")*") || id.equalsIgnoreCase("Core")) {
      throw wrongUsage("'" + id + "' cannot be a new mod's id; give one such as --id ann.Alchemy");
    } else if (isInUse(folder)) {
      throw wrongUsage(folder + " already exists, and nothing is overwritten");
    }
    String javaPackage = (id.toLowerCase(Locale.ROOT) + "mod").replaceAll("^[^a-z]+|[^a-z0-9]", "");
    List<String> files =
        new ArrayList<>(
            List.of(
                "About/About.xml",
                "Defs/Potions.xml",
                "Patches/StrongerTonic.xml",
                "Scenarios/Drinking.xml"));
    if (java) {
      files.addAll(List.of("Source/" + javaPackage + "/HardThrows.java", "pom.xml"));
    }
    Map<String, String> values =
        Map.of(
            "id", id, "name", name, "package", javaPackage, "jar", jar(), "version", Cli.version());
    for (String file : files) {
      Path target = folder.resolve(file);
      Files.createDirectories(target.getParent());
      Files.writeString(target, filled(file, values), StandardOpenOption.CREATE_NEW);
      out().line("Wrote " + target);
    }
    if (java) {
      out().line("Build its JAR by running 'mvn package' in " + folder);
    }
    out().line("Play its scenario with: defsmith simulate " + folder);
    return Cli.OK;
  }

  /** Hidden entries do not count, so that a fresh repository can take the mod. */
  private static boolean isInUse(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return Files.exists(folder);
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.anyMatch(entry -> !String.valueOf(entry.getFileName()).startsWith("."));
    }
  }

  private static String filled(String file, Map<String, String> values) throws IOException {
    String resource = "template/" + file.substring(file.lastIndexOf('/') + 1) + ".txt";
    String template =
        Resources.toString(
            Resources.getResource(NewCommand.class, resource), StandardCharsets.UTF_8);
    return BLANK
        .matcher(template)
        .replaceAll(
            blank ->
                Matcher.quoteReplacement(
                    XmlEscapers.xmlContentEscaper()
                        .escape(Objects.requireNonNull(values.get(blank.group(1))))));
  }

  private static String jar() {
    String url = NewCommand.class.getProtectionDomain().getCodeSource().getLocation().toString();
    return new File(URI.create(url)).getPath();
  }
}
