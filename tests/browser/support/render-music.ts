// Runs in the browser, where it plays a theme into an offline context through the page's own sequencer and synthesiser.
import { Sequencer, stepSeconds } from '../../../src/page/platform/audio/sequencer';
import { Synth } from '../../../src/page/platform/audio/synth';
import { THEMES } from '../../../src/page/platform/audio/themes';

const RATE = 22_050;
const FRAME_SECONDS = 0.1;

/** Plays a theme twice through at full volume. It returns the highest sample, and the loudness of each two seconds. */
window.renderMusic = async (place, danger) => {
  const theme = THEMES[place];
  const steps = 2 * theme.phrases.map(([chords]) => chords).join('').length * theme.bass.length;
  const seconds = steps * stepSeconds(theme, danger);
  const context = new OfflineAudioContext(1, Math.floor(seconds * RATE), RATE);
  const synth = new Synth(context);
  synth.setVolume('music', 100);
  const sequencer = new Sequencer(theme, (tone) => synth.play('music', tone));
  for (let time = 0; time < seconds - FRAME_SECONDS; time += FRAME_SECONDS)
    context.suspend(time).then(() => {
      sequencer.advance(1000 * FRAME_SECONDS, danger);
      context.resume();
    });
  const samples = (await context.startRendering()).getChannelData(0);
  const decibels = [];
  for (let start = 0; start + 2 * RATE <= samples.length; start += 2 * RATE) {
    const power = samples.subarray(start, start + 2 * RATE).reduce((sum, sample) => sum + sample ** 2, 0);
    decibels.push(10 * Math.log10(power / (2 * RATE)));
  }
  return { peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0), decibels };
};
