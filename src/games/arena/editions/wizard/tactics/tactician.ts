export { hold as wizardTactician } from '../../../tactics/hold.ts';
