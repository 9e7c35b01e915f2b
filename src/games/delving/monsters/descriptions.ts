/** The Explanation of Monsters, as traits. Each trait's rule is in traits/. */
import type { Effect } from '../model/effect.ts';
import { type Description, trait } from './species.ts';

const proof = (...against: string[]): Effect[] => against.map((each) => trait(`proof-against-${each}`));
const morale = (bonus: number): Effect => trait('morale', { bonus });
const telling = (damage: string): Effect => trait('telling-blow', { damage });
const attacks = (rolls: string): Effect => trait('several-attacks', { rolls });
const hurls = (damage = '2-12'): Effect => trait('hurls-rocks', { damage });
const daylight = (hit: number, nerve = hit): Effect => trait('hates-daylight', { hit, nerve });
const drains = (levels: number): Effect => trait('drains-levels', { levels });
const flanks = (armorClass: number): Effect => trait('uneven-armor', { armorClass });
const needsMagic = (plus: number): Effect => trait('needs-magic-weapons', { plus });
const corrodes = (stuff: string): Effect => trait('corrodes', { stuff });
const arms = (...sets: string[]): string[][] => sets.map((set) => set.split(' '));

const fearless = trait('fearless');
const unsubduable = trait('unsubduable');
const venom = trait('venomous');
const swallows = trait('swallows');
const weaponProof = trait('weapon-proof');
const lastBlow = trait('last-blow');
const spawns = trait('spawns');
const peaceful = trait('non-combatant');
const oneRoll = trait('one-attack');
const fanatic = [trait('battle-lust'), fearless];
const were: Description = { traits: [trait('weapon-proof', { silver: 1 }), trait('infects'), trait('vengeful')] };
const giant = (...traits: Effect[]): Description => ({ traits: [trait('scorns-men'), ...traits] });
const automaton = [trait('spell-proof'), ...proof('poison')];
const spirit = trait('weapon-proof', { silver: 1, magic: 2 });

export const DESCRIPTIONS: Readonly<Record<string, Description>> = {
  android: { savesAs: { classes: ['magic-user'] } },
  'giant-ant': { traits: [trait('defends-lair')] },
  basilisk: { traits: [trait('petrifying-gaze'), trait('petrifying-touch')] },
  bat: { traits: [trait('swarms')] },
  'giant-bat': { traits: [trait('shrieks')], surprisesOn: 3 },
  bear: { traits: [telling('2-12')] },
  'giant-beetle': { alwaysAttacks: true },
  'black-pudding': { traits: [...proof('cold'), trait('divides', { edged: true }), corrodes('wood and metal')] },
  boar: { traits: [lastBlow] },
  'giant-boar': { traits: [lastBlow, fearless], alwaysAttacks: true },
  'cave-bear': { traits: [telling('4-14'), lastBlow] },
  caveman: { traits: [morale(-1)], arms: arms('hand-axe', 'mace') },
  centaur: { traits: [attacks('2')], arms: arms('spear', 'sword shortbow', 'mace', 'mace shortbow') },
  'giant-centipede': { traits: [trait('paralyzes'), flanks(7)] },
  'large-centipede': { traits: [trait('paralyzes', { save: 4 })] },
  chimera: {
    traits: [attacks('3'), trait('breath-weapon', { element: 'fire', shape: 'cone', inches: 6, damage: '3-18' })],
  },
  cockatrice: { traits: [trait('petrifying-touch'), ...proof('petrification')] },
  'giant-crab': { traits: [telling('3-8')] },
  crocodile: { traits: [trait('drags-under')], surprisesOn: 3 },
  'giant-crocodile': { traits: [trait('swallows', { marginOnly: true })], surprisesOn: 3 },
  cyborg: { traits: [fearless], relentless: true, alwaysAttacks: true },
  cyclops: giant(hurls(), trait('one-eyed')),
  mosasaur: { traits: [swallows] },
  stegosaur: { traits: [flanks(5), trait('spiked-tail')] },
  triceratops: { traits: [flanks(5), trait('charges', { damage: '4-24' })] },
  'tyrannosaurus-rex': { traits: [swallows], alwaysAttacks: true },
  deinonychus: { relentless: true },
  djinni: { traits: [trait('whirlwind'), trait('vanishes'), trait('illusions')] },
  doppelganger: { traits: proof('sleep', 'charm'), savesAs: { classes: ['fighter'], level: 10 }, surprisesOn: 3 },
  'dragon-turtle': { traits: [trait('breath-weapon', { element: 'fire', shape: 'cone', inches: 9 })] },
  dryad: { traits: [peaceful, trait('beguiles', { save: -2 })] },
  dwarf: { arms: arms('hand-axe', 'war-hammer') },
  efreeti: { traits: [...proof('fire'), trait('vanishes'), trait('illusions'), trait('fire-wall')] },
  'air-elemental': { traits: [weaponProof, fearless, trait('whirlwind'), trait('lord-of-the-air')] },
  'earth-elemental': { traits: [weaponProof, fearless, trait('out-of-its-element', { damage: '2-12' })] },
  'fire-elemental': { traits: [weaponProof, fearless, ...proof('fire'), trait('fire-against-fire')] },
  'water-elemental': { traits: [weaponProof, fearless, trait('in-its-element', { damage: '2-12' })] },
  elf: { arms: arms('sword spear', 'sword longbow'), surprisesOn: 3 },
  'giant-fish': { alwaysAttacks: true },
  gargoyle: { traits: [weaponProof], alwaysAttacks: true, surprisesOn: 3 },
  'gelatinous-cube': {
    traits: [trait('paralyzes', { digests: true }), ...proof('cold', 'lightning', 'fear', 'paralysis', 'polymorph')],
  },
  ghoul: { traits: [trait('numbing-touch'), daylight(-2), spawns], alwaysAttacks: true },
  'cloud-giant': giant(hurls()),
  'fire-giant': giant(hurls(), ...proof('fire')),
  'frost-giant': giant(hurls(), ...proof('cold')),
  'hill-giant': giant(hurls()),
  'stone-giant': giant(hurls('3-18')),
  'storm-giant': giant(hurls(), ...proof('lightning'), trait('calls-lightning')),
  gnoll: { traits: [morale(2)] },
  goblin: { traits: [daylight(-1)] },
  'clay-golem': {
    traits: [needsMagic(1), ...automaton, trait('runs-amok'), trait('quickens'), trait('cursed-wounds')],
  },
  'flesh-golem': {
    traits: [
      needsMagic(1),
      ...automaton,
      trait('runs-amok'),
      trait('tempered', { slows: 'cold and fire', heals: 'lightning' }),
    ],
  },
  gorgon: { traits: [trait('petrifying-breath')], alwaysAttacks: true },
  gothrog: {
    traits: [
      weaponProof,
      ...proof('fire'),
      trait('resists-spells'),
      trait('flaming-sword'),
      trait('sword-and-whip'),
      fearless,
      unsubduable,
    ],
    savesAs: { classes: ['fighter', 'magic-user'] },
  },
  'gray-ooze': { traits: [...proof('cold', 'fire'), corrodes('metal')], surprisesOn: 3 },
  'green-slime': { traits: [trait('harmed-only-by', { elements: 'cold and fire' }), trait('slimes')], surprisesOn: 3 },
  halfling: { arms: arms('short-sword sling'), surprisesOn: 3 },
  hippogriff: { traits: [trait('defends-lair')] },
  hobgoblin: { traits: [morale(1), daylight(-1)] },
  destrier: { traits: [oneRoll] },
  'draft-horse': { traits: [peaceful, trait('fears-fire')] },
  mule: { traits: [peaceful, trait('fears-fire')] },
  'riding-horse': { traits: [peaceful, trait('fears-fire')] },
  'war-horse': { traits: [oneRoll] },
  hydra: { traits: [trait('many-headed')] },
  'invisible-stalker': { traits: [trait('unseen'), fearless], relentless: true, surprisesOn: 2 },
  juggernaut: { traits: [needsMagic(3), ...automaton, trait('slaying-jewel'), trait('holding-jewel')] },
  kobold: { traits: [trait('cowardly')] },
  'giant-leech': { traits: [trait('leeches')], alwaysAttacks: true },
  lion: { traits: [telling('3-8')], surprisesOn: 4 },
  'spotted-lion': { traits: [telling('2-12')], surprisesOn: 4 },
  'iron-living-statue': {
    traits: [
      needsMagic(3),
      ...automaton,
      trait('poison-cloud'),
      trait('tempered', { slows: 'lightning', heals: 'fire' }),
    ],
  },
  'stone-living-statue': {
    traits: [needsMagic(2), ...automaton, trait('slows'), trait('tempered', { slows: 'cold and fire' })],
  },
  'giant-lizard': { traits: [trait('clamps')], surprisesOn: 3 },
  'large-lizard': { surprisesOn: 3 },
  lizardman: { arms: arms('spear', 'mace') },
  werebear: were,
  wereboar: were,
  weretiger: were,
  werewolf: were,
  manticora: { traits: [trait('tail-spikes')] },
  medusa: { traits: [trait('petrifying-gaze'), venom] },
  bandit: { arms: arms('mace', 'dagger', 'hand-axe') },
  berserker: { traits: fanatic, arms: arms('battle-axe', 'two-handed-sword') },
  brigand: { traits: [morale(1)], arms: arms('sword', 'hand-axe', 'mace', 'dagger shortbow', 'spear') },
  buccaneer: { arms: arms('sword dagger', 'mace dagger') },
  dervish: { traits: fanatic, arms: arms('mace', 'flail') },
  mercenary: { arms: arms('sword', 'spear', 'pole-arm', 'dagger crossbow') },
  nomad: { arms: arms('spear shortbow') },
  pirate: { traits: [morale(1)], arms: arms('sword dagger', 'mace dagger') },
  zealot: { traits: fanatic, arms: arms('mace', 'flail') },
  merman: { traits: [trait('sea-warrior')], arms: arms('spear dagger') },
  minotaur: { traits: [fearless], alwaysAttacks: true, relentless: true },
  mummy: { traits: [trait('weapon-proof', { magic: 0.5 }), trait('rots')] },
  nixie: { traits: [trait('beguiles', { together: 10 })], arms: arms('dagger spear') },
  'ochre-jelly': { traits: [trait('divides'), corrodes('wood')] },
  'giant-octopus': { traits: [attacks('1-6')] },
  orc: { traits: [daylight(-1), trait('defends-lair', { odds: 3 })] },
  pixie: { traits: [trait('unseen'), trait('lulls')], arms: arms('dagger shortbow'), surprisesOn: 1 },
  'purple-worm': { traits: [swallows, trait('venomous', { tail: true }), fearless], alwaysAttacks: true },
  'giant-rat': { traits: [trait('diseased'), morale(-2), trait('fears-fire')] },
  robot: { traits: [fearless, unsubduable, ...proof('poison', 'sleep')], sorts: [[trait('disintegrates')], []] },
  'young-roc': { traits: [trait('defends-lair')] },
  'adult-roc': { traits: [trait('defends-lair')] },
  'ancient-roc': { traits: [trait('defends-lair'), trait('fearsome')] },
  'sabre-toothed-tiger': { traits: [telling('2-12')], surprisesOn: 4 },
  salamander: {
    traits: [weaponProof, ...proof('fire'), telling('3-8'), trait('burning-touch'), trait('serpent-body')],
  },
  'giant-scorpion': { traits: [trait('venomous', { telling: true })], alwaysAttacks: true },
  leviathan: { traits: [trait('engulfs')] },
  kraken: { traits: [attacks('1-6')] },
  'sea-serpent': { traits: [swallows] },
  shadow: { traits: [spirit, trait('saps-strength'), spawns, ...proof('sleep', 'poison')], alwaysAttacks: true },
  skeleton: { traits: [trait('missile-proof')] },
  'giant-snake': { sorts: [[venom], [trait('constricts'), trait('natural-damage', { damage: '1-2' })]] },
  'large-snake': { sorts: [[venom], []] },
  spectre: { traits: [weaponProof, drains(2), spawns], alwaysAttacks: true },
  'giant-spider': { traits: [venom, trait('spins-webs')], surprisesOn: 3 },
  'large-spider': { traits: [trait('venomous', { save: 2 })] },
  'giant-squid': { traits: [attacks('1-6'), flanks(3), trait('slips-away', { how: 'in a cloud of ink' })] },
  thull: { traits: [trait('regenerates', { points: 1 }), trait('numbing-touch')] },
  tiger: { traits: [telling('3-8')], surprisesOn: 4 },
  'giant-toad': { traits: [trait('swallows', { marginOnly: true, small: true })], sorts: [[venom], []] },
  treant: { traits: [trait('weapon-proof', { magic: 0.5, axes: true }), trait('calls-allies', { allies: 'treant' })] },
  troll: { traits: [trait('regenerates', { points: 3, after: 3 }), trait('rises-again')], alwaysAttacks: true },
  unicorn: {
    traits: [trait('charges', { damage: '2-12', hit: 4 }), trait('slips-away', { how: 'through a dimension door' })],
    savesAs: { classes: ['magic-user'], level: 12 },
  },
  vampire: {
    traits: [
      weaponProof,
      trait('regenerates', { points: 3 }),
      trait('turns-to-mist'),
      trait('charming-gaze'),
      trait('held-at-bay'),
      trait('calls-allies', { allies: 'bat giant-rat wolf' }),
      spawns,
    ],
  },
  'giant-weasel': { traits: [trait('drinks-blood')] },
  wight: { traits: [spirit, drains(1), daylight(-2), spawns], alwaysAttacks: true },
  'woolly-mammoth': { traits: proof('cold') },
  'woolly-rhinoceros': { traits: proof('cold'), alwaysAttacks: true },
  wraith: {
    traits: [
      trait('weapon-proof', { silver: 0.5 }),
      drains(1),
      daylight(-2),
      trait('fearsome'),
      trait('rallies-evil'),
      spawns,
    ],
    alwaysAttacks: true,
  },
  wyvern: { traits: [trait('stinging-tail')] },
  'yellow-mold': { traits: [trait('harmed-only-by', { elements: 'fire' }), corrodes('wood'), trait('spores')] },
  zombie: { traits: [trait('missile-proof')] },
};
