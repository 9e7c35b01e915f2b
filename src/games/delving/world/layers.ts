/** The cloud tops are a second map over the first. It lies beyond the world's end, so that a hex's number says which it is on. */
import { type Hex, hexAt, qOf } from '../../../hex/index.ts';

const SPAN = 2250;

export const isInClouds = (hex: Hex): boolean => qOf(hex) > SPAN / 2;

/** The hex of land or sea that is under a cloud hex. Any other is its own. */
export const beneath = (hex: Hex): Hex => (isInClouds(hex) ? hex - hexAt(SPAN, 0) : hex);

export const overhead = (hex: Hex): Hex => beneath(hex) + hexAt(SPAN, 0);
