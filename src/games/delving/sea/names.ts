import type { Random } from '../../../core/dice/dice.ts';

const HONEST = ['Petrel', 'Cormorant', 'Fair Chance', 'Grey Goose', 'Kittiwake', 'Morning Star', 'Sea Holly', 'Tern'];
const WICKED = ['Black Gull', 'Gallows Bird', 'Hagfish', 'Ill Wind', 'Red Morrow', 'Salt Wolf', 'Widow’s Mite'];

export const shipName = (random: Random, wicked = false): string => random.pick(wicked ? WICKED : HONEST);
