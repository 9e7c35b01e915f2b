import { BadInput } from '../../src/formats/faults.ts';

export const bytesOf = (text: string) => new TextEncoder().encode(text);

/** The faults that reading throws, each as "line: message". */
export function faultsOf(read: () => unknown) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return error.faults.map(({ line, message }) => (line ? `${line}: ${message}` : message));
  }
  return [];
}

export const DUEL = `format: 1
game: melee
title: A duel
sides:
  - name: Rome
    figures:
      - { name: Flavius, st: 12, dx: 12, armor: chainmail, ready: [shortsword, large-shield] }
  - name: Germania
    figures:
      - name: Wulf
        st: 14
        dx: 10
        ready:
          - two-handed-sword
`;
