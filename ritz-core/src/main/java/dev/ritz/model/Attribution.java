package dev.ritz.model;

import java.util.Map;

/**
 * A pair's ranking score, taken apart: {@code typical} and the effects add up to it.
 *
 * @param typical the mean score of a sample of the source's candidates
 * @param effects by kind of evidence, how far it moves the pair from that
 */
public record Attribution(double typical, Map<String, Double> effects) {}
