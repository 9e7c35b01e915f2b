/** The id for a name in a book: "Wizard's Wrath" is `wizards-wrath`. */
export function toId(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** An id as words, for what has no name of its own: `war-horse` is "war horse". */
export function wordsOf(id: string): string {
  return id.replaceAll('-', ' ');
}

/** What two spellings of a name share, whatever their case, accents, spaces or hyphens. */
export function looseKey(name: string): string {
  return (/^[A-Za-z\d-]*$/.test(name) ? name.toLowerCase() : toId(name)).replaceAll('-', '');
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replace = (row[j] ?? 0) + (from[i] === to[j] ? 0 : 1);
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[to.length] ?? 0;
}

const LONGEST_NAME = 60;

/** The known name that was most likely meant, if any is close. */
export function nearestName(given: string, known: Iterable<string>): string | undefined {
  const wanted = looseKey(given.slice(0, LONGEST_NAME));
  let nearest: string | undefined;
  let least = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const name of known) {
    const key = looseKey(name);
    const overlaps = Math.min(wanted.length, key.length) >= 4 && (key.includes(wanted) || wanted.includes(key));
    const isNear = Math.abs(wanted.length - key.length) < least;
    const distance = Math.min(isNear ? editDistance(wanted, key) : Infinity, overlaps ? 2.5 : Infinity);
    if (distance < least) [nearest, least] = [name, distance];
  }
  return nearest;
}

const MOST_CHOICES_LISTED = 12;

/** `Unknown weapon "brodsword". Did you mean "broadsword"?` */
export function unknownName(kind: string, given: string, known: readonly string[]): string {
  const problem = `Unknown ${kind} "${given.slice(0, LONGEST_NAME)}".`;
  const nearest = nearestName(given, known);
  if (nearest) return `${problem} Did you mean "${nearest}"?`;
  const listable = known.length > 0 && known.length <= MOST_CHOICES_LISTED;
  return listable ? `${problem} Choose from: ${known.join(', ')}.` : problem;
}
