package dev.defsmith.core.mod;

import com.google.common.base.Suppliers;
import dev.defsmith.core.mod.ManifestXml.About;
import dev.defsmith.core.mod.ManifestXml.FoldersByVersion;
import dev.defsmith.core.mod.ManifestXml.ModsConfigData;
import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.glassfish.jaxb.runtime.v2.JAXBContextFactory;
import org.xml.sax.SAXException;

/** The format of {@code About.xml}, {@code LoadFolders.xml} and {@code ModsConfig.xml}. */
public final class ManifestSchema {
  static final Supplier<Schema> XSD = Suppliers.memoize(ManifestSchema::compile);
  static final Supplier<JAXBContext> JAXB = Suppliers.memoize(ManifestSchema::context);

  private ManifestSchema() {}

  /** The text of the XSD. */
  public static String text() {
    try (InputStream in = ManifestSchema.class.getResourceAsStream("manifests.xsd")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Does the set-up that the first load would wait for. Call it early, on a spare thread. */
  @SuppressWarnings("ReturnValueIgnored")
  public static void preload() {
    JAXB.get();
    XSD.get();
  }

  private static Schema compile() {
    try {
      return SchemaFactory.newDefaultInstance()
          .newSchema(new StreamSource(new StringReader(text())));
    } catch (SAXException e) {
      throw new IllegalStateException(e);
    }
  }

  private static JAXBContext context() {
    try {
      Class<?>[] roots = {About.class, FoldersByVersion.class, ModsConfigData.class};
      return new JAXBContextFactory().createContext(roots, Map.of());
    } catch (JAXBException e) {
      throw new IllegalStateException(e);
    }
  }
}
