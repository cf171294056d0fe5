const MIB = 1024 * 1024;

export const MAX_ROUNDS = 250;
/** A replay's text. 250 rounds between bots at 50 ms that all reach the time limit come to 12 MB. */
export const MAX_TEXT_BYTES = 16 * MIB;
/** Leaves room for UTF-16 and generous indentation. */
export const MAX_FILE_BYTES = 40 * MIB;

export const describeBytes = (bytes: number): string => `${bytes / MIB} MiB`;
