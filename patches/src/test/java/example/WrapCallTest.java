package example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.patches.Original1;
import dev.defsmith.patches.Wrap;
import dev.defsmith.patches.WrapCall;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

class WrapCallTest extends Patching {
  static class Stall {
    protected String sign() {
      return "stall";
    }
  }

  static class Shop extends Stall {
    final int limit;

    Shop() {
      limit = Math.max(1, 2);
    }

    @Override
    protected String sign() {
      return super.sign() + name() + name() + name();
    }

    private String name() {
      return "s";
    }

    int total(List<String> goods) {
      return goods.size() + goods.stream().mapToInt(good -> good.length() * 10).sum();
    }

    int total(String good) {
      return good.length();
    }
  }

  static class All {
    @WrapCall(type = Shop.class, method = "sign", call = "name")
    static String name(Shop self, Original1<Shop, String> original) {
      return "(" + original.call(self) + ")";
    }
  }

  static class Second {
    @WrapCall(type = Shop.class, method = "sign", call = "name", occurrence = 2, priority = 1)
    static String name(Shop self, Original1<Shop, String> original) {
      return "[" + original.call(self) + "]";
    }
  }

  static class Kinds {
    @WrapCall(type = Shop.class, method = "sign", call = "sign")
    static String superCall(Stall self, Original1<Stall, String> original) {
      return original.call(self) + ":";
    }

    @Wrap(type = Shop.class, method = "sign")
    static String whole(Shop self, Original1<Shop, String> original) {
      return original.call(self) + ".";
    }

    @WrapCall(type = Shop.class, method = "<init>", call = "max")
    static int jdkCall(int a, int b, IntBinaryOperator original) {
      return original.applyAsInt(a, 7);
    }

    @WrapCall(type = Shop.class, method = "total", call = "size")
    static int interfaceCall(List<?> goods, ToIntFunction<List<?>> original) {
      return -original.applyAsInt(goods);
    }

    @WrapCall(type = Shop.class, method = "total", parameters = List.class, call = "length")
    static int inLambda(String good, ToIntFunction<String> original) {
      return original.applyAsInt(good) * 2;
    }
  }

  @Test
  void twoModsNestOnOneCallAndOtherCallersAreLeftAlone() {
    apply(All.class, Second.class);
    assertThat(new Shop().sign()).isEqualTo("stall(s)[(s)](s)");
    assertThat(new Shop().name()).isEqualTo("s");
    patcher.remove("All");
    assertThat(new Shop().sign()).isEqualTo("stalls[s]s");
  }

  @Test
  void aSuperCallIsWrappedInsideAWrappedMethod() {
    apply(Kinds.class);
    assertThat(new Shop().sign()).isEqualTo("stall:sss.");
  }

  @Test
  void aCallToTheJdkIsWrappedInAConstructor() {
    apply(Kinds.class);
    assertThat(new Shop().limit).isEqualTo(7);
  }

  @Test
  void callsInTheLambdasOfOneOverloadAreWrapped() {
    apply(Kinds.class);
    assertThat(new Shop().total(List.of("abc"))).isEqualTo(59);
    assertThat(new Shop().total("abc")).isEqualTo(3);
  }
}
