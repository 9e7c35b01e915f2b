export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** One of `count` even shares of some coins. The odd ones go to the first. */
export function evenShare(coins: number, count: number, isFirst: boolean): number {
  return Math.floor(coins / count) + (isFirst ? coins % count : 0);
}
