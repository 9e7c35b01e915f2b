import type { TrapKind } from '../dungeon/level.ts';

interface TrapLore {
  readonly name: string;
  /** What a sharp eye might notice. */
  readonly clue: string;
  /** A dwarf may notice it in passing, and a pole may find it. */
  readonly stonework?: boolean;
  readonly forms: readonly string[];
}

export const TRAPS: Readonly<Record<TrapKind, TrapLore>> = {
  chute: {
    name: 'Chute',
    clue: 'Many tracks lead into the middle of the floor, and fewer lead away.',
    stonework: true,
    forms: ['a tilting floor over a slide to the next level'],
  },
  curse: {
    name: 'Curse',
    clue: 'A line of small, spiteful writing runs across the floor.',
    forms: [
      'blindness',
      'sleep',
      'weakness',
      'contrariness',
      'a change of alignment',
      'monstrous form',
      'a wasting disease',
    ],
  },
  deadfall: {
    name: 'Deadfall',
    clue: 'The floor is cracked in a star, and stained at its center.',
    stonework: true,
    forms: ['a falling slab', 'a swinging log that drives its victim into a pit'],
  },
  distortion: {
    name: 'Distortion',
    clue: 'A drop of water hangs in the air here, falling very slowly.',
    forms: ['hours that pass in a breath', 'a drop that looks like a step', 'a twist in direction'],
  },
  explosive: {
    name: 'Explosive trigger',
    clue: 'The stone is blasted clean in a neat circle.',
    forms: ['fire', 'lightning', 'cold', 'acid'],
  },
  geas: {
    name: 'Geas',
    clue: 'A carved mouth in the floor seems about to speak.',
    forms: ['a command to go deeper', 'a command to pay a tithe'],
  },
  mantrap: {
    name: 'Mantrap',
    clue: 'Deep grooves run up the walls, and there are scratches low down, as of fingernails.',
    stonework: true,
    forms: ['bars and rising water', 'bars and closing walls', 'bars and a dinner bell'],
  },
  pit: {
    name: 'Pit',
    clue: 'Footsteps ring hollow here.',
    stonework: true,
    forms: [
      '10 feet deep',
      '20 feet deep',
      '30 feet deep',
      '40 feet deep',
      '10 feet deep, and lived in',
      'full of water',
    ],
  },
  poison: {
    name: 'Poison',
    clue: 'Dead beetles lie about in a drift.',
    forms: ['a paralyzing jet', 'a cloud of sleep', 'a deadly needle'],
  },
  'spiked-pit': {
    name: 'Spiked pit',
    clue: 'A bad smell rises from a straight crack in the floor.',
    stonework: true,
    forms: ['10 feet deep', '20 feet deep', '10 feet deep, with poisoned spikes'],
  },
  'spring-loaded': {
    name: 'Spring-loaded trap',
    clue: 'One wall has a row of small holes, and the other a row of small chips.',
    forms: ['a spear', 'a volley of darts', 'a poisoned blade'],
  },
  teleportation: {
    name: 'Teleportation',
    clue: 'A circle of floor is perfectly free of dust.',
    forms: ['to another part of the level', 'to the next level down', 'to the open air'],
  },
};
