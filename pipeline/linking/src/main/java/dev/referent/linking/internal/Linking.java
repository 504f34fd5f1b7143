package dev.referent.linking.internal;

import dev.referent.core.LinkedEntity;
import dev.referent.core.Resolution;
import dev.referent.core.Setting;
import dev.referent.core.SettingException;
import dev.referent.core.Span;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.learning.internal.ChoiceModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects the named entities of documents, and links them once. Not for several threads. */
public final class Linking {
  /** The bundled weights, beside this class. */
  public static final String MODEL = "linking.model";

  private final Terms terms = new Terms();
  private final Sightings reader = new Sightings(terms);
  private final List<Sighting> sightings = new ArrayList<>();
  private final Map<String, Profile> rows = new TreeMap<>();
  private final Map<Map.Entry<String, Span>, LinkedEntity> inRows = new HashMap<>();

  public void addRow(LinkedEntity row) {
    if (rows.containsKey(row.id())) {
      throw new SettingException(
          Setting.KNOWN_ENTITIES, "two known entities have the id '" + row.id() + "'");
    }
    terms.nextDocument();
    Map<Boolean, Set<String>> isRole =
        row.context().stream()
            .collect(
                Collectors.partitioningBy(
                    word -> word.startsWith(Table.ROLE),
                    Collectors.mapping(word -> word.replace(Table.ROLE, ""), Collectors.toSet())));
    rows.put(
        row.id(),
        new Profile(
            row,
            Stream.concat(Stream.of(row.name()), row.aliases().stream())
                .map(name -> reader.name(name, row.type()))
                .filter(name -> !name.key().isEmpty())
                .toList(),
            terms.of(isRole.getOrDefault(false, Set.of())),
            terms.of(isRole.getOrDefault(true, Set.of()))));
    row.documents()
        .forEach(
            each -> each.spans().forEach(span -> inRows.put(Map.entry(each.docKey(), span), row)));
  }

  public void add(String key, Resolution resolution, UnaryOperator<Span> offsets) {
    sightings.addAll(reader.in(key, resolution, offsets));
  }

  public List<LinkedEntity> link(double leastConfidence) {
    ChoiceModel model =
        ChoiceModel.read(new BinaryReader(ModelFile.readResource(Linking.class, MODEL).payload()));
    return link(leastConfidence, (entity, candidates, clues) -> model.scores(clues));
  }

  public List<LinkedEntity> link(double leastConfidence, Joiner.Judge judge) {
    sightings.removeIf(this::isInRow);
    return new Table(
        new Joiner(terms, judge, leastConfidence).join(List.copyOf(rows.values()), sightings),
        terms);
  }

  /** A document that an old table already has adds nothing. A key alone may be a line's number. */
  private boolean isInRow(Sighting sighting) {
    LinkedEntity row =
        inRows.isEmpty() ? null : inRows.get(Map.entry(sighting.docKey(), sighting.spans().get(0)));
    String name = sighting.name().text();
    return row != null && (row.name().equals(name) || row.aliases().contains(name));
  }
}
