/** Drawing order, back to front. */
export const Z_ORDER = {
  tray: 0,
  lane: 1,
  glow: 1.5,
  marble: 2,
  frame: 3,
  lifted: 4,
  mark: 4.4,
  arrow: 4.6,
  guide: 5,
  effect: 6,
  label: 7,
};
