package dev.defsmith.core.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostics;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChecksumTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 8180, 8191, 8192, 20_000})
  void itIsTheCrcOfNamesAndValuesWithMarksBetweenThem(int length) {
    String text = "x".repeat(length) + "ö!";
    Element tree =
        new XmlReader(Dialect.DEFSMITH)
            .read(
                "",
                "a.xml",
                "<A B='c'>\n <D>" + text + "</D><!-- no --><E/></A>",
                new Diagnostics());
    CRC32 crc = new CRC32();
    crc.update(("<A B=c<D>" + text + "/<E>//").getBytes(UTF_8));

    assertThat(Checksum.of(List.of(tree)))
        .isEqualTo(HexFormat.of().toHexDigits((int) crc.getValue()));
  }
}
