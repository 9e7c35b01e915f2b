/** The normal deviate that leaves 2.5% in each tail. */
const Z = 1.959963984540054;

/** The 95% Wilson score interval of a rate. */
export function wilsonInterval(successes: number, trials: number): [low: number, high: number] {
  if (trials === 0) return [0, 1];
  const centre = successes + (Z * Z) / 2;
  const margin = Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4);
  const scale = trials + Z * Z;
  return [successes === 0 ? 0 : (centre - margin) / scale, successes === trials ? 1 : (centre + margin) / scale];
}
