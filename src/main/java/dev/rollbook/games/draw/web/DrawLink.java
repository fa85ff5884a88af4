package dev.rollbook.games.draw.web;

import io.swagger.v3.oas.annotations.Parameter;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** What a request may present in place of an account. */
@ParameterObject
record DrawLink(
        @Parameter(description = "The token of the draw's link, or of the organiser's private one") @Nullable
        String link) {}
