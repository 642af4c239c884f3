/** Open linking: code in a mod that runs once every def is bound. */
@NullMarked
package dev.defsmith.core.link;

import org.jspecify.annotations.NullMarked;
