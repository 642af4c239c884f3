package dev.defsmith.tools.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.defsmith.tools.output.Channel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.io.TempDir;

/** Runs commands on a temporary folder, which {@code $} stands for in arguments. */
abstract class InFolder {
  @TempDir Path dir;
  String out;
  String err;

  void write(String path, String text) {
    try {
      Files.createDirectories(dir.resolve(path).getParent());
      Files.writeString(dir.resolve(path), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int run(String... args) {
    String home = dir.toString().replace('\\', '/') + "/";
    var stdout = new ByteArrayOutputStream();
    var stderr = new ByteArrayOutputStream();
    int code =
        new Cli(new Channel(stdout, false, false), new Channel(stderr, false, false))
            .run(Arrays.stream(args).map(arg -> arg.replace("$", home)).toArray(String[]::new));
    out = stdout.toString(UTF_8).replace(home, "");
    err = stderr.toString(UTF_8).replace(home, "");
    return code;
  }

  /** A part of the JSON output, by a path such as {@code diagnostics/0/line}. */
  String json(String path) {
    JsonElement at = JsonParser.parseString(out);
    for (String step : path.split("/", -1)) {
      at =
          at.isJsonArray()
              ? at.getAsJsonArray().get(Integer.parseInt(step))
              : at.getAsJsonObject().get(step);
    }
    return at.isJsonPrimitive() ? at.getAsString() : at.toString();
  }
}
