package dev.defsmith.defs.save;

import com.google.common.reflect.TypeToken;
import dev.defsmith.core.type.Types;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.model.Chars;
import dev.defsmith.schemas.model.Converted;
import dev.defsmith.schemas.model.Shape;
import dev.defsmith.schemas.model.TypeModel;
import jakarta.xml.bind.annotation.adapters.XmlAdapter;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The type model of state: that of defs, in which holders and defs are written as their ids. */
final class StateModel {
  private final TypeModel model = Types.newModel(this::byId);
  private final Map<Class<?>, List<StateField>> fields = new HashMap<>();
  private final Consumer<Holder> written;
  private final BiFunction<Class<?>, String, Object> find;

  /**
   * @param written hears of each holder to which some state refers
   * @param find gives the holder, or the reference to the def, of a class and an id; or throws
   */
  StateModel(Consumer<Holder> written, BiFunction<Class<?>, String, Object> find) {
    this.written = written;
    this.find = find;
  }

  List<StateField> fields(Class<?> type) {
    return fields.computeIfAbsent(type, unused -> StateField.of(type, model));
  }

  private @Nullable Shape byId(Type type) {
    Class<?> raw = TypeToken.of(type).getRawType();
    if (raw == DefRef.class) {
      Class<?> target =
          TypeToken.of(type).resolveType(DefRef.class.getTypeParameters()[0]).getRawType();
      return id(Def.class.isAssignableFrom(target) ? target : Def.class);
    }
    return Holder.class.isAssignableFrom(raw) ? id(raw) : null;
  }

  private Shape id(Class<?> type) {
    return new Converted(
        new Chars(false, ""),
        new XmlAdapter<>() {
          @Override
          public Object unmarshal(Object id) {
            return find.apply(type, (String) id);
          }

          @Override
          public Object marshal(Object value) {
            if (value instanceof Holder holder) {
              written.accept(holder);
              return Long.toString(holder.id());
            }
            return ((DefRef<?>) value).id();
          }
        });
  }
}
