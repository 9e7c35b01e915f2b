/** Time is counted in minutes. A turn of combat is one; a turn of exploring is ten. */
export const TURN = 10;
export const HOUR = 60;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;
export const YEAR = 12 * MONTH;
export const MORNING = 8 * HOUR;

const MONTHS = 'Thaw Sowing Blossom Haytime Highsun Reaping Vintage Leaffall Mist Frost Longnight Icemelt'.split(' ');

/** The first day is 1. */
export function dayOf(minute: number): number {
  return Math.floor(minute / DAY) + 1;
}

/** "3 Thaw, year 1". */
export function dateText(minute: number): string {
  const month = MONTHS[Math.floor((minute % YEAR) / MONTH)] ?? '';
  return `${dayOf(minute % MONTH)} ${month}, year ${Math.floor(minute / YEAR) + 1}`;
}

/** "09:40". */
export function clockText(minute: number): string {
  const parts = [Math.floor((minute % DAY) / HOUR), Math.floor(minute % HOUR)];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

/** The wait until the next morning's start. */
export function untilMorning(minute: number): number {
  return DAY - ((minute + DAY - MORNING) % DAY);
}
