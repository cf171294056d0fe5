import { describe } from 'vitest';
import { testStarter } from '../unit/cli/starter-tests';

describe('the Python starter', () => testStarter('python3 examples/bot.py', /^Going for/));
