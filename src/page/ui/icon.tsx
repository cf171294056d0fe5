import type { JSX } from 'preact';
import { KEY_GLYPHS } from '../scene/art';

const PATHS = {
  ...KEY_GLYPHS,
  back: 'm15 5-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14m8-14v14',
  previous: 'M6 5v14M18 6l-8 6 8 6z',
  next: 'M18 5v14M6 6l8 6-8 6z',
  undo: 'M9 5 4 10l5 5m-5-5h10a5 5 0 0 1 0 10h-3',
  sound: 'M4 10v4h3l5 4V6l-5 4zm12-1a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12',
  muted: 'M4 10v4h3l5 4V6l-5 4zm12-1 5 6m0-6-5 6',
  hint: 'M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-2a2 2 0 1 0 .01 0',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  link: 'm9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1',
  download: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  upload: 'M12 16V5m-5 5 5-5 5 5M5 20h14',
  star: 'm12 3 3 6 6 1-4.5 4.5L18 21l-6-3-6 3 1.5-6.5L3 10l6-1z',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  pencil: 'M4 20l1-5L16 4l4 4L9 19z',
  close: 'm6 6 12 12M18 6 6 18',
  check: 'm5 13 5 5 9-11',
  dice: 'M4 4h16v16H4zm5 5h.01M15 15h.01M15 9h.01M9 15h.01',
  sliders: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  film: 'M3 5h18v14H3zm7 4v6l5-3z',
  people: 'M9 5a3 3 0 1 0 .01 0M3 20c0-7 12-7 12 0m1-15a3 3 0 0 1 0 6m2 4c2 1 3 2 3 5',
  flag: 'M5 21V4h14l-3 5 3 5H5',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 3',
  calendar: 'M4 6h16v14H4zm0 5h16M8 3v4m8-4v4',
  puzzle: 'M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v4H4z',
  flask: 'M8 3h8m-6 0v7L4 20h16l-6-10V3',
  chart: 'M4 4v16h16M8 8l4 3 3 4h5',
  scales: 'M12 4v16m-4 0h8M5 7h14M5 7l-3 7q3 3 6 0zm14 0-3 7q3 3 6 0z',
  again: 'M19 12a7 7 0 1 1-2.5-5.4M19 3v5h-5',
  ghost: 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zm4.5-11h.01m5 0h.01',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  expand: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
