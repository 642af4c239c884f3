package dev.defsmith.tools.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.tools.output.Channel;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WatchTest extends InFolder {
  @Test
  @Timeout(60)
  void aFixIsReportedWithoutARestart() throws InterruptedException {
    write("A/Defs/a.xml", "<Defs>");
    BlockingQueue<String> reports = new LinkedBlockingQueue<>();
    ByteArrayOutputStream screen =
        new ByteArrayOutputStream() {
          @Override
          public void flush() {
            reports.add(toString(UTF_8));
            reset();
          }
        };
    Cli cli =
        new Cli(
            new Channel(screen, false, false),
            new Channel(OutputStream.nullOutputStream(), false, false));
    Thread watching = new Thread(() -> cli.run("validate", dir.resolve("A").toString(), "--watch"));
    watching.start();
    try {
      assertThat(reports.take()).contains("error[malformed-xml]");
      write("A/Defs/a.xml", "<Defs/>");
      // The half-written file may be reported first.
      String report = reports.take();
      assertThat(report.contains("error[") ? reports.take() : report).endsWith("no errors\n");
    } finally {
      watching.interrupt();
      watching.join();
    }
  }
}
