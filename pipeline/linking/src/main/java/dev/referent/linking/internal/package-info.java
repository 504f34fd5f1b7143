/** One table of entities for many documents. See docs/linking.md. */
package dev.referent.linking.internal;
