package dev.referent.decoder.internal;

import dev.referent.learning.internal.Calibration;

/** How a link's log odds become its probability, and the least probability that is linked. */
public record Decision(Calibration calibration, float threshold) {}
