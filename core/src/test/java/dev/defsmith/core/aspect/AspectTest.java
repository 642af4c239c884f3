package dev.defsmith.core.aspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AspectTest {
  interface Callback {}

  static class Part extends Aspect<AspectProps> implements Callback {
    boolean forwards;
    boolean insists;
    int override;
    int state;

    Part(AspectProps props) {
      super(props);
    }

    @Override
    public boolean forwards(Class<?> callback) {
      return forwards;
    }

    @Override
    public boolean runsCallbacksIfNested(AspectHolder parent, Class<?> callback) {
      return insists;
    }

    @Override
    protected void copyFrom(Aspect<?> original) {
      override = ((Part) original).override;
    }
  }

  static final class Thing extends AspectHolder {}

  static final class Engine extends Part {
    Engine() {
      super(propsOf(Engine.class));
    }
  }

  @AspectRules(heldBy = Thing.class, requires = Engine.class, excludes = Sail.class)
  static final class Turbo extends Part {
    Turbo() {
      super(propsOf(Turbo.class));
    }
  }

  static final class Sail extends Part {
    Sail() {
      super(propsOf(Sail.class));
    }
  }

  private final Thing thing = new Thing();

  @Test
  void nestedAspectsAreFoundButOnlyDirectOnesAreCalled() {
    Part outer = thing.attach(part());
    Part inner = outer.attach(part());

    assertThat(thing.direct(Callback.class)).containsExactly(outer);
    assertThat(thing.nested(Callback.class)).containsExactly(outer, inner);
    assertThat(thing.callbacks(Callback.class)).containsExactly(outer);
    assertThat(inner.ancestor(Thing.class)).isSameAs(thing);
  }

  @Test
  void aspectsKeepTheirOrderHoweverTheyComeAndGo() {
    Random random = new Random(1);
    List<Part> parts = Stream.generate(AspectTest::part).limit(5).toList();
    List<Aspect<?>> expected = new ArrayList<>();
    for (int i = 0; i < 2000; i++) {
      Part part = parts.get(random.nextInt(parts.size()));
      if (expected.remove(part)) {
        part.detach();
        assertThat(thing.attached(part.props())).isNull();
      } else {
        expected.add(thing.attach(part));
      }
      assertThat(thing.direct()).isEqualTo(expected);
      expected.forEach(held -> assertThat(thing.attached(held.props())).isSameAs(held));
    }
  }

  @Test
  void aParentCanForwardCallbacksAndAChildCanAskForThem() {
    Part outer = thing.attach(part());
    Part inner = outer.attach(part());
    Part innermost = inner.attach(part());

    outer.forwards = true;
    assertThat(thing.callbacks(Callback.class)).containsExactly(outer, inner);
    outer.forwards = false;
    innermost.insists = true;
    assertThat(thing.callbacks(Callback.class)).containsExactly(outer, innermost);
  }

  @Test
  void placementIsCheckedOnAttach() {
    assertThatThrownBy(() -> thing.attach(new Turbo()))
        .hasMessage("Turbo needs Engine on the same holder");
    Engine engine = thing.attach(new Engine());
    assertThatThrownBy(() -> engine.attach(new Turbo()))
        .hasMessage("Turbo cannot be held by Engine, only by Thing");
    Turbo turbo = thing.attach(new Turbo());
    assertThatThrownBy(() -> thing.attach(new Sail()))
        .hasMessage("Turbo cannot share a holder with Sail");
    turbo.detach();
    assertThat(thing.accepts(new Sail())).isTrue();
  }

  @Test
  void aCopyHasTheOverridesAndAMoveTheStateToo() {
    Part part = thing.attach(part());
    part.attach(part());
    part.override = 1;
    part.state = 2;
    Thing other = new Thing();

    Part copy = (Part) part.copyTo(other);
    part.moveTo(other);

    assertThat(List.of(copy.override, copy.state, copy.aspectCount())).containsExactly(1, 0, 1);
    assertThat(other.direct()).containsExactly(copy, part);
    assertThat(part.state).isEqualTo(2);
    assertThat(thing.direct()).isEmpty();
  }

  @Test
  void aRefusedMoveLeavesTheAspectWhereItWas() {
    thing.attach(new Engine());
    Turbo turbo = thing.attach(new Turbo());
    Part outer = thing.attach(part());
    Part inner = outer.attach(part());

    assertThatThrownBy(() -> turbo.moveTo(new Thing()))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> outer.moveTo(inner)).hasMessageEndingWith("cannot hold itself");
    assertThat(thing.direct()).contains(turbo, outer);
  }

  private static Part part() {
    return new Part(propsOf(Part.class));
  }

  private static AspectProps propsOf(Class<?> type) {
    return new AspectProps() {
      @Override
      public Class<?> aspectClass() {
        return type;
      }

      @Override
      protected Aspect<?> instantiate() {
        return new Part(this);
      }
    };
  }
}
