/** The first step: finds a document's blocks, its prose and what is protected. */
package dev.referent.structure.internal;
