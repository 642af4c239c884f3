package dev.defsmith.tools;

import dev.defsmith.core.mod.ManifestSchema;
import dev.defsmith.tools.command.Cli;
import dev.defsmith.tools.output.Channel;
import java.io.FileDescriptor;
import java.io.FileOutputStream;

/** Connects the command line to the process. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(start().run(args));
  }

  static Cli start() {
    // The second core sets up the XML libraries while the first reads the arguments.
    Thread preload = new Thread(ManifestSchema::preload, "preload");
    preload.setDaemon(true);
    preload.start();

    // What a mod's code prints must not end up in our JSON or XML.
    System.setOut(System.err);
    return new Cli(channel(FileDescriptor.out, "1"), channel(FileDescriptor.err, "2"));
  }

  /** Java cannot tell which of its streams is a terminal, so the launcher lists them. */
  private static Channel channel(FileDescriptor descriptor, String number) {
    String listed = System.getProperty("defsmith.terminals");
    String type = System.getenv().getOrDefault("TERM", System.getenv("WT_SESSION"));
    boolean terminal =
        type != null
            && !type.equals("dumb")
            && (listed != null ? listed.contains(number) : hasConsole());
    boolean colour = terminal && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    return new Channel(new FileOutputStream(descriptor), terminal, colour);
  }

  /** Java 22 to 24 claim a console even if there is none. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    int java = Runtime.version().feature();
    return (java < 22 || java > 24) && System.console() != null;
  }
}
