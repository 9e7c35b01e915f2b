/** Things to meddle with. Each looks the same whichever of its outcomes is the true one. */
import type { Ability } from '../model/creature.ts';

export type Consequence =
  | 'nothing'
  | 'heal'
  | 'heal-all'
  | 'hurt'
  | 'poison'
  | 'curse'
  | 'luck'
  | 'coins'
  | 'gem'
  | 'item'
  | 'map'
  | 'secrets'
  | 'alarm'
  | 'teleport'
  | Ability;

export interface FeatureKind {
  readonly name: string;
  readonly verb: string;
  readonly look: string;
  readonly outcomes: readonly (readonly [Consequence, string])[];
}

const feature = (name: string, verb: string, look: string, ...outcomes: [Consequence, string][]): FeatureKind => ({
  name,
  verb,
  look,
  outcomes,
});

export const FEATURES: Readonly<Record<string, FeatureKind>> = {
  fountain: feature(
    'Fountain',
    'Drink',
    'A stone fish dribbles water into a basin.',
    ['heal', 'The water is cold enough to hurt, and wounds close under it.'],
    ['poison', 'The water is sweet, with something bitter behind it.'],
    ['constitution', 'The water tastes of iron, and settles in the bones.'],
    ['nothing', 'It is good water, and no more than that.'],
  ),
  lever: feature(
    'Lever',
    'Pull',
    'A bronze lever juts from the wall, bright where hands have gripped it.',
    ['secrets', 'Counterweights rumble, and somewhere stone grinds on stone.'],
    ['alarm', 'A gong booms behind the wall, and goes on booming.'],
    ['coins', 'A hatch drops open and spills what it was keeping.'],
    ['hurt', 'A block drops from the ceiling, exactly where one must stand.'],
  ),
  idol: feature(
    'Idol',
    'Prise out its eye',
    'A squat idol regards the door with its one remaining eye.',
    ['gem', 'The eye comes out whole.'],
    ['curse', 'The eye is glass. The idol seems to be smiling more than it was.'],
    ['alarm', 'Air shrieks through the empty socket.'],
  ),
  altar: feature(
    'Altar',
    'Pray',
    'Fresh wax has run down the sides of a low altar.',
    ['luck', 'Something is pleased to have been remembered.'],
    ['heal-all', 'A warmth spreads out from the stone.'],
    ['curse', 'Something hears, and is not the god that was meant.'],
    ['nothing', 'The words fall flat in the dark.'],
  ),
  sarcophagus: feature(
    'Sarcophagus',
    'Open',
    'The lid of a sarcophagus sits a finger’s width askew.',
    ['item', 'The occupant has no more use for what it is holding.'],
    ['coins', 'The dead was sent off with the fare, many times over.'],
    ['poison', 'A yellow dust puffs out.'],
    ['alarm', 'The lid slips, and breaks on the floor like thunder.'],
  ),
  mirror: feature(
    'Mirror',
    'Look into it',
    'A tall mirror stands here without a speck of dust on it.',
    ['map', 'It shows these halls from above, as a bird might see them with the roof off.'],
    ['charisma', 'The face in the glass holds itself better, and the knack is catching.'],
    ['teleport', 'The room in the glass is a different one. Then so is this.'],
    ['curse', 'The reflection looks away first.'],
  ),
  mushrooms: feature(
    'Mushrooms',
    'Taste',
    'Blue mushrooms grow in a neat ring, some of them cut with a knife.',
    ['heal', 'They taste of bread, and do a body good.'],
    ['strength', 'The muscles cramp, and then ease, larger.'],
    ['poison', 'The tongue goes numb at once.'],
  ),
  book: feature(
    'Chained book',
    'Read',
    'A swollen book is chained to a lectern.',
    ['map', 'It is a mason’s account book, with plans.'],
    ['intelligence', 'It is hard going, and then all at once it is not.'],
    ['hurt', 'The last word on the page bursts into flame.'],
    ['nothing', 'It is a list of debts, all of them long past collecting.'],
  ),
  hole: feature(
    'Hole in the wall',
    'Reach in',
    'Something glints at the back of a hole as deep as an arm.',
    ['gem', 'Fingers close on something with facets.'],
    ['item', 'Somebody hid this, and never came back.'],
    ['hurt', 'The glint was an eye, and it has teeth under it.'],
  ),
  corpse: feature(
    'Dead delver',
    'Search the body',
    'A delver sits against the wall, long dead, with one hand inside her coat.',
    ['coins', 'She had done well, up to a point.'],
    ['map', 'She was a careful mapper.'],
    ['item', 'She never got it out in time.'],
  ),
  throne: feature(
    'Stone chair',
    'Sit',
    'A stone chair faces a blank wall. Its arms are worn smooth.',
    ['wisdom', 'An hour’s patience passes in a breath, and some of it stays.'],
    ['secrets', 'From just here, the joints in the stonework make a pattern.'],
    ['teleport', 'The floor turns over like a page.'],
  ),
  chimes: feature(
    'Hanging blades',
    'Slip between them',
    'Knives hang on threads around a little shelf, turning slowly.',
    ['dexterity', 'Not one of them stirs. The shelf is bare, but the lesson is learned.'],
    ['gem', 'The shelf holds a twist of velvet, with something inside.'],
    ['hurt', 'They all turn inward together.'],
  ),
};

/** Each level's set piece has one of these, which are always worth the trouble. */
export const MARVELS: Readonly<Record<string, FeatureKind>> = {
  'toll-bell': feature(
    'Toll bell',
    'Ring',
    'A green bell hangs over the strongroom floor, with a rope in easy reach.',
    ['secrets', 'At its note, every hidden door in the undercroft unlatches for the tollkeeper’s round.'],
  ),
  'saints-hand': feature('Saint’s hand', 'Clasp', 'A marble hand reaches from the topmost niche, open.', [
    'heal-all',
    'It clasps back, kindly.',
  ]),
  sluice: feature('Great sluice', 'Turn the wheel', 'A wheel as tall as a man governs the sluice.', [
    'coins',
    'The water sinks, and shows what it was hiding.',
  ]),
  anvil: feature('Master’s anvil', 'Strike', 'The anvil still hums from the last blow struck on it.', [
    'item',
    'It splits, and gives up the smith’s last work.',
  ]),
  orrery: feature('Orrery', 'Set it turning', 'One small brass world is marked with a scratch: here.', [
    'map',
    'Its shadows draw the whole level on the floor.',
  ]),
  'mother-cap': feature('Mother cap', 'Eat of it', 'Its gills drip something like honey.', [
    'constitution',
    'It is like swallowing a summer.',
  ]),
  crown: feature('Empty crown', 'Try it on', 'A crown is bolted to the air above the seat.', [
    'charisma',
    'For a moment everyone present wants to kneel.',
  ]),
  scales: feature('Jailer’s scales', 'Step on', 'One pan holds a feather of lead.', [
    'luck',
    'The pans come level, and a voice says: go free.',
  ]),
  egg: feature('Stone egg', 'Crack', 'An egg of black stone sits in the hot ash, ticking.', [
    'gem',
    'The yolk has set as crystal.',
  ]),
};

export const featureKind = (id: string): FeatureKind | undefined => FEATURES[id] ?? MARVELS[id];

export const FEATURE_IDS: readonly string[] = [...Object.keys(FEATURES), ...Object.keys(MARVELS)];
