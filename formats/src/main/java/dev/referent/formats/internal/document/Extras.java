package dev.referent.formats.internal.document;

import java.util.List;

/** Of a format that we only read: what it held, and we did not keep. */
public record Extras(List<String> extras) implements Layout {}
