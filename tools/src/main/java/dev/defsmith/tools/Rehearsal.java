package dev.defsmith.tools;

import dev.defsmith.tools.command.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the commands on a small mod, so that the launchers can record the classes to archive. */
public final class Rehearsal {
  private static final String ABOUT =
      """
      <ModMetaData>
        <packageId>rehearsal.Faulty</packageId>
        <supportedVersions><li>1.5</li></supportedVersions>
        <modDependencies>
          <li><packageId>Sound</packageId><version>>=1</version></li>
          <li><packageId>Absent</packageId></li>
        </modDependencies>
        <loadAfter><li>Sound</li></loadAfter>
      </ModMetaData>""";
  private static final String FOLDERS =
      "<loadFolders><v1.5><li>/</li><li IfModActive='Sound'>Absent</li></v1.5></loadFolders>";
  private static final String DEFS =
      """
      <Defs>
        <ItemDef Name="Base" Abstract="True"><Aspects><li Class="PotionAspect"/></Aspects></ItemDef>
        <ItemDef Id="A" ParentName="Base"><defName>A</defName><Aspects><li/></Aspects></ItemDef>
        <ItemDef Id="B" ParentName="Bsae"><Categories><li MayRequire="Absent">X</li></Categories></ItemDef>
        <ItemDef Id="C"><Categories><li>Potoin</li></Categories></ItemDef>
      </Defs>""";
  private static final String PATCH =
      """
      <Patch>
        <Operation Class="PatchOperationSequence"><operations>
          <li Class="PatchOperationAdd">
            <xpath>Defs/ItemDef[@Id="rehearsal.Faulty.A" or defName="A"]</xpath><value><X>1</X></value>
          </li>
          <li Class="PatchOperationReplace">
            <xpath>//ItemDef[contains(defName, "A") and not(Y)]/X[last()]/text()</xpath><value>2</value>
          </li>
          <li Class="PatchOperationConditional">
            <xpath>Defs/ItemDef[@Name="Base"]/Aspects/li[starts-with(@Class, "P")][count(*) > 1]/..</xpath>
            <nomatch Class="PatchOperationRemove"><xpath>Defs/ItemDef[@Name="Base"]/Aspcets</xpath></nomatch>
          </li>
        </operations></Operation>
      </Patch>""";

  private static final String RULES =
      """
      <Rules><Rule>
        <Select>Defs/ItemDef[@Id]//li[@Class = "PotionAspect"]</Select>
        <Assert>count(*) > 1 and not(Params/@Power > 500)</Assert><Message>{../../@Id}</Message>
      </Rule></Rules>""";

  private Rehearsal() {}

  /** The one argument is a folder for scratch files, which the caller removes. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path mods = Path.of(args[0], "mods");
    write(mods.resolve("Faulty/About/About.xml"), ABOUT);
    write(mods.resolve("Faulty/LoadFolders.xml"), FOLDERS);
    write(mods.resolve("Faulty/Defs/Defs.xml"), DEFS);
    write(mods.resolve("Faulty/Defs/Malformed.xml"), "<Defs>&</Defs>");
    write(mods.resolve("Faulty/Patches/Patch.xml"), PATCH);
    write(mods.resolve("Faulty/Rules/Rules.xml"), RULES);
    write(
        mods.resolve("ModsConfig.xml"),
        "<ModsConfigData><activeMods><li>Sound</li><li>rehearsal.Faulty</li></activeMods></ModsConfigData>");

    Cli cli = Main.start();
    String sound = mods.resolve("Sound").toString();
    cli.run("new", sound, "--java");
    buildJar(Path.of(sound));
    cli.run("simulate", sound);
    cli.run("pack", sound, "--out", mods.resolve("Packed.zip").toString());
    cli.run("explain", mods.toString(), "--def", "A");
    cli.run("query", mods.toString(), "--xpath", "//ItemDef[count(*) > 0]/@Id, sum(//X)");
    cli.run("diff", sound, mods.toString());
    cli.run("report", mods.toString(), "--out", Path.of(args[0], "report.html").toString());
    cli.run("--help");
    for (String command : List.of("validate", "dump", "patches", "order", "conflicts")) {
      cli.run(command, mods.toString(), "--timings");
      cli.run(command, mods.toString(), "--format", "json", "--rimworld", "1.6");
    }
    System.exit(0);
  }

  /** In processes of their own, so that the compiler stays out of the archive. */
  private static void buildJar(Path mod) throws IOException, InterruptedException {
    String source = "Source/soundmod/HardThrows.java";
    String jar = Path.of(System.getProperty("java.class.path")).toAbsolutePath().toString();
    Path tools = Path.of(System.getProperty("java.home"), "bin");
    if (Files.exists(tools.resolve("javac")) || Files.exists(tools.resolve("javac.exe"))) {
      run(
          mod,
          tools.resolve("javac").toString(),
          "-J-XX:TieredStopAtLevel=1",
          "-cp",
          jar,
          "-d",
          "target",
          source);
      run(mod, tools.resolve("jar").toString(), "cf", "sound.jar", "-C", "target", ".");
    }
  }

  private static void run(Path folder, String... command) throws IOException, InterruptedException {
    new ProcessBuilder(command).directory(folder.toFile()).inheritIO().start().waitFor();
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
