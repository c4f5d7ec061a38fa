// Numbers and lists in words.

/** @param {number} number */
export const whole = (number) => number.toLocaleString("en");

/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) => `${whole(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number | null} share */
export function percent(share) {
  if (share === null) return "unknown";
  return share > 0 && share < 0.00005 ? "<0.01%" : `${(100 * share).toFixed(share < 0.01 || share > 0.999 ? 2 : 1)}%`;
}

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Date} date */
export const day = (date) => date.toLocaleDateString("en-GB", { dateStyle: "long" });
