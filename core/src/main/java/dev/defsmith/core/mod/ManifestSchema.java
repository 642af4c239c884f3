package dev.defsmith.core.mod;

import com.google.common.base.Suppliers;
import com.google.common.io.Resources;
import dev.defsmith.core.mod.ManifestXml.About;
import dev.defsmith.core.mod.ManifestXml.FoldersByVersion;
import dev.defsmith.core.mod.ManifestXml.ModsConfigData;
import jakarta.xml.bind.JAXB;
import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Map;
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
  public static String text() throws IOException {
    return Resources.toString(
        Resources.getResource(ManifestSchema.class, "manifests.xsd"), StandardCharsets.UTF_8);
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
    } catch (SAXException | IOException e) {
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
