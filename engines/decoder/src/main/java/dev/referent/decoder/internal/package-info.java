/** Turns an engine's scores for links into entities, under named constraints. */
package dev.referent.decoder.internal;
