package dev.defsmith.tools.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;

/**
 * The editor's end of the protocol, in bytes and JSON, so that it shares no code with the server.
 */
final class Connection {
  final List<JsonObject> notifications = new CopyOnWriteArrayList<>();
  final CompletableFuture<Integer> exitCode = new CompletableFuture<>();

  private final OutputStream toServer;
  private final Map<Integer, CompletableFuture<JsonObject>> replies = new ConcurrentHashMap<>();

  Connection(Options options) throws IOException {
    Pipe in = Pipe.open();
    Pipe out = Pipe.open();
    toServer = Channels.newOutputStream(in.sink());
    start(
        () -> {
          try (OutputStream stream = Channels.newOutputStream(out.sink())) {
            exitCode.complete(Server.serve(options, Channels.newInputStream(in.source()), stream));
          } catch (IOException e) {
            exitCode.completeExceptionally(e);
          }
        });
    start(() -> listen(new BufferedInputStream(Channels.newInputStream(out.source()))));
  }

  /** To a server in a process of its own. */
  Connection(Process process) {
    toServer = process.getOutputStream();
    start(() -> exitCode.complete(process.onExit().join().exitValue()));
    start(() -> listen(process.getInputStream()));
  }

  private static void start(Runnable job) {
    Thread thread = new Thread(job);
    thread.setDaemon(true);
    thread.start();
  }

  private void listen(InputStream in) {
    try {
      StringBuilder header = new StringBuilder();
      for (int c = in.read(); c >= 0; c = in.read()) {
        if (header.append((char) c).toString().endsWith("\r\n\r\n")) {
          byte[] body =
              in.readNBytes(
                  Integer.parseInt(header.toString().replace("Content-Length:", "").strip()));
          JsonObject message = JsonParser.parseString(new String(body, UTF_8)).getAsJsonObject();
          if (message.has("id")) {
            replies.get(message.get("id").getAsInt()).complete(message);
          } else {
            notifications.add(message);
          }
          header.setLength(0);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void tell(String method, Object params) {
    send(Map.of("jsonrpc", "2.0", "method", method, "params", params));
  }

  JsonElement ask(String method, Object params) {
    int id = replies.size();
    replies.put(id, new CompletableFuture<>());
    send(Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", params));
    JsonObject reply = replies.get(id).orTimeout(60, TimeUnit.SECONDS).join();
    assertThat(reply.get("error")).isNull();
    return reply.get("result");
  }

  private void send(Map<String, Object> message) {
    byte[] body = new Gson().toJson(message).getBytes(UTF_8);
    try {
      toServer.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
      toServer.write(body);
      toServer.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Hangs up, and gives the server's exit code. */
  int close() throws IOException {
    toServer.close();
    return exitCode.orTimeout(60, TimeUnit.SECONDS).join();
  }
}
