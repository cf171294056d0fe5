/** What an opponent says as it arrives, when it has won the match, and when it has lost it. */
export type Lines = Record<'arrives' | 'wins' | 'loses', string>;

/** An `arrives` line is shown only during the countdown, so it must be short. */
export const LINES: Record<string, Lines> = {
  level1: {
    arrives: 'Is it my turn yet?',
    wins: 'I won? I was looking at a snail.',
    loses: 'That was fun. Which ones were mine?',
  },
  level2: {
    arrives: 'I have my lucky hat on.',
    wins: 'It was the hat. It is always the hat.',
    loses: 'This hat is going back to the shop.',
  },
  level3: {
    arrives: 'First come, first cleared!',
    wins: 'See a three, take a three. You may write that down.',
    loses: 'You are allowed to plan ahead? Nobody told me.',
  },
  level4: {
    arrives: 'I saw you coming.',
    wins: 'I knock things off tables. It is what I do.',
    loses: 'I meant to do that. I am off for a nap.',
  },
  level5: {
    arrives: 'Not one key wasted.',
    wins: 'Measured twice. Won once.',
    loses: 'I took the shortest way, and it led here.',
  },
  level6: {
    arrives: 'Take your time. I shall.',
    wins: 'You watched my hands. You should have watched my counter.',
    loses: 'Hmph. I was only just warming up.',
  },
  level7: {
    arrives: 'I have layers, dear.',
    wins: 'There, there. I make everybody cry.',
    loses: 'Peeled to the middle. How very rude.',
  },
  level8: {
    arrives: 'We play for keeps.',
    wins: 'Another for the jar. Come back when you have more to lose.',
    loses: 'Take it, then. It never did shine for me.',
  },
};
