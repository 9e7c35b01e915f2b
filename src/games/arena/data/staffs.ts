import { dice, type Gear, weapon } from '../gear.ts';

/** The one weapon that a wizard can hold while casting. */
export const STAFF = weapon('staff', 'Staff', dice(1));

/** An edition's other staffs have ids that begin the same way. */
export function isStaff({ id }: Gear): boolean {
  return id.startsWith(STAFF.id);
}
