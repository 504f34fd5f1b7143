/** Hashed features, perceptrons, small networks and calibration, in plain Java. */
package dev.referent.learning.internal;
