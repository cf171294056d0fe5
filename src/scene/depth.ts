/** Drawing order, back to front. */
export const DEPTH = {
  tray: 0,
  lane: 1,
  shadow: 2,
  marble: 3,
  frame: 4,
  lifted: 5,
  guide: 6,
  effect: 7,
  label: 8,
};
