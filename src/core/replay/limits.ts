// Each limit is just above the largest real replay: 250 rounds between bots at 50 ms that all reach the time limit.
const MIB = 1024 * 1024;

export const MAX_ROUNDS = 250;
/** The largest replay has 6 million keys, which take a byte each in a URL before they are compressed. */
export const MAX_URL_BYTES = 6 * MIB;
/** The same keys take two characters each in a file, which may be saved as UTF-16. */
export const MAX_TEXT_LENGTH = 12_500_000;
export const MAX_FILE_BYTES = 24 * MIB;
/** The most JSON values in a replay. The largest has 2,000, and each move of the delay slider adds 8. */
export const MAX_REPLAY_VALUES = 250_000;
/** The most notes in a replay. Notes also count towards the limits above. */
export const MAX_NOTES = 5000;

export const MAX_EXPORT_BYTES = 256 * MIB;
/** The most JSON values in an export. Each replay in it has about 100. */
export const MAX_EXPORT_VALUES = 4_000_000;

export const describeBytes = (bytes: number): string => `${bytes / MIB} MiB`;
