/** The type model: what XML a class takes, read from the class by reflection. */
@NullMarked
package dev.defsmith.schemas.model;

import org.jspecify.annotations.NullMarked;
