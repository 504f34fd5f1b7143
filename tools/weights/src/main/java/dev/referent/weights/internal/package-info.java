/** Fits and measures the small bundled weights. scripts/weights runs these. */
package dev.referent.weights.internal;
