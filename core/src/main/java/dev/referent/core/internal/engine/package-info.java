/** The contract between the pipeline and an engine, for resolving and for training. */
package dev.referent.core.internal.engine;
