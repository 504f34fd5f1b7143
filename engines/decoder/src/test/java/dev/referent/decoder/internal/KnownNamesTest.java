package dev.referent.decoder.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.KnownEntity;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.KnownNames;
import dev.referent.languages.internal.Languages;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class KnownNamesTest {
  private static final Language ENGLISH = Languages.bundled("en");
  private static final KnownEntity INES = new KnownEntity("1", "Ines Varga", List.of("Varga"));
  private static final KnownEntity TOMAS = new KnownEntity("2", "Tomas Varga", List.of("Varga"));
  private static final KnownNames FILE = KnownNames.of(List.of(INES, TOMAS));

  @Test
  void aDocumentsOwnEntityReplacesTheOneWithItsId() {
    KnownEntity renamed = new KnownEntity("2", "Tomas Reed", List.of());
    KnownNames both = FILE.with(List.of(renamed));

    assertThat(both).containsExactly(INES, renamed);
    assertThat(FILE.bearerOf(ENGLISH, "varga").entity()).isNull();
    assertThat(both.bearerOf(ENGLISH, "varga").entity()).isEqualTo(INES);
    assertThat(both.bearerOf(ENGLISH, "tomasvarga")).isNull();
    assertThat(both.bearerOf(ENGLISH, "tomasreed").entity()).isEqualTo(renamed);
  }

  @Test
  void theNamesForAllDocumentsAreSpeltOutOnlyOnce() {
    List<Object> spelt = new ArrayList<>();
    Language counting =
        (Language)
            Proxy.newProxyInstance(
                Language.class.getClassLoader(),
                new Class<?>[] {Language.class},
                (proxy, method, arguments) -> {
                  spelt.addAll(method.getName().equals("plain") ? List.of(arguments) : List.of());
                  return method.invoke(ENGLISH, arguments);
                });
    KnownNames file = KnownNames.of(List.of(INES));
    for (String name : List.of("Ada", "Bea")) {
      file.with(List.of(new KnownEntity(name, name, List.of()))).bearerOf(counting, "varga");
    }
    assertThat(spelt).containsExactlyInAnyOrder("Ines Varga", "Varga", "Ada", "Bea");
  }
}
