/** The neural engine: an encoder on ONNX Runtime, and its span and link scorers. */
package dev.referent.neural.internal;
