/** Table 2.21, with each row as `rollBand` reads it. */

/** Three columns of twenty rows. */
export function columnsOf<Column extends string>(
  names: readonly [Column, Column, Column],
  rows: string,
): Readonly<Record<Column, readonly string[]>> {
  const cells = rows.trim().split(/\s+/);
  const columns = names.map((name, column) => [name, cells.filter((_, index) => index % names.length === column)]);
  return Object.fromEntries(columns) as Record<Column, string[]>;
}

export const SEAFARING_ENCOUNTERS = columnsOf(
  ['waterway', 'coast', 'ocean'],
  `
  crocodiles             crabs-giant            crabs-giant
  crocodiles-giant       crocodiles             dinosaurs-mosasaurs
  dinosaurs-brontosaurs  crocodiles-giant       dragon-turtles
  dragon-turtles         dinosaurs-brontosaurs  elemental-water
  elemental-water        dinosaurs-mosasaurs    fishes-giant
  fishes-giant           dragon-turtles         fishes-giant
  hydras                 elemental-water        kraken
  kobolds                fishes-giant           leeches-giant
  leeches-giant          giants-storm           leviathan
  lizard-men             hydras                 men-pirates
  men                    kobolds                men-pirates
  men-buccaneers         leeches-giant          mermen
  men-pirates            lizard-men             mermen
  mermen                 men                    nixies
  nixies                 men-buccaneers         non-player-characters
  non-player-characters  men-pirates            octopi-giant
  octopi-giant           mermen                 sea-serpents
  sea-serpents           nixies                 sea-serpents
  snake-giant            nixies                 snake-giant
  toads-giant            non-player-characters  squid-giant`,
);

export type SeaTable = keyof typeof SEAFARING_ENCOUNTERS;
