/** What is generated from the type model: the strict XSD, the editor XSD and the reference. */
@NullMarked
package dev.defsmith.schemas.export;

import org.jspecify.annotations.NullMarked;
