package dev.referent.core.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.EntityType;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SchemeTest {
  @Test
  void knowsItsOwnLabelsAndTheTypesNamesInAnyCase() {
    Scheme scheme = new Scheme("ships", Map.of(EntityType.OBJECT, List.of("HULL")));
    assertThat(scheme.typeOf("hull")).contains(EntityType.OBJECT);
    assertThat(scheme.typeOf("Person")).contains(EntityType.PERSON);
    assertThat(scheme.typeOf("PER")).isEmpty();
    assertThat(scheme.typeOf("UNKNOWN")).as("says nothing, so it gets no vote").isEmpty();
  }
}
