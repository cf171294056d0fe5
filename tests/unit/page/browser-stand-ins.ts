import { vi } from 'vitest';

// With no local storage, stored values live in memory, as they do in a browser that blocks it.
vi.stubGlobal('addEventListener', () => undefined);
