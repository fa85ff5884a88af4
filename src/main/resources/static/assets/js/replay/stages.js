import { showScene } from '../adventure/scene.js';
import { find, html, render } from '../lib/dom.js';
import { text } from '../lib/text.js';
import { isOver, last } from '../lib/timeline.js';
import { showWinners, Track } from '../race/track.js';
import { Chart } from './chart.js';

/** @import { Adventure, AdventureFrame, Calculation, Race, RaceFrame, TextFrame } from '../lib/timeline.js' */
/** @import { Frame, Game, Timeline } from '../lib/timeline.js' */

/**
 * Draws the frame with the given index, and returns the name of its round or turn.
 * @typedef {(index: number) => string} Stage
 */

/** @type {Track | undefined} */
let keptTrack;

/**
 * One track serves every version of a live race, so its cars drive on from where they are.
 * @param {Race} game
 */
function trackOf(game) {
  keptTrack ??= new Track(game.cars.map((car) => car.name));
  keptTrack.length = Math.max(...game.cars.map((car) => car.position)) + game.rounds - game.round;
  return keptTrack;
}

/** @param {Timeline<Race, RaceFrame>} timeline */
function positionChart({ game, frames }) {
  const series = game.cars.map((car, lane) => ({
    name: car.name,
    colour: lane,
    strokes: [frames.map((frame) => [frame.step, frame.positions[lane]])],
  }));
  return new Chart(series, frames[0].step, game.rounds);
}

/**
 * @param {Timeline<Race, RaceFrame>} timeline
 * @returns {Stage}
 */
function raceStage(timeline) {
  const { game, frames } = timeline;
  const track = trackOf(game);
  const chart = positionChart(timeline);
  return (index) => {
    track.drive(frames[Math.max(0, index - 1)]);
    track.drive(frames[index]);
    track.draw();
    chart.pointAt(frames[index].step);
    showWinners(isOver(game) && index === frames.length - 1 ? game.winners : []);
    return text('race.step', frames[index].step, game.rounds);
  };
}

/**
 * One stroke for each battle, from full hp.
 * @param {AdventureFrame[]} frames
 * @param {'own' | 'wild'} side
 */
function hpStrokes(frames, side) {
  const battles = [...new Set(frames.map((frame) => frame.battle))];
  return battles.map((battle) => {
    const turns = frames.filter((frame) => frame.battle === battle);
    const rested = turns[0].own.roll === null ? [] : [[turns[0].step - 1, turns[0][side].maxHp]];
    return [...rested, ...turns.map((frame) => [frame.step, frame[side].hp])];
  });
}

/**
 * @param {Timeline<Adventure, AdventureFrame>} timeline
 * @returns {Stage}
 */
function adventureStage({ game, frames }) {
  const own = { name: text('adventure.own'), colour: 2, strokes: hpStrokes(frames, 'own') };
  const wild = { name: text('adventure.wild'), colour: 0, strokes: hpStrokes(frames, 'wild') };
  const chart = new Chart([own, wild], frames[0].step, last(frames).step);
  return (index) => {
    showScene(game.place, frames.slice(0, index + 1));
    chart.pointAt(frames[index].step);
    return text('adventure.step', frames[index].step, last(frames).step);
  };
}

/**
 * @param {Timeline<Calculation, TextFrame>} timeline
 * @returns {Stage}
 */
function calculationStage({ game, frames }) {
  const outcome = game.sum === null ? 'refused' : 'summed';
  const answer = html`<div class="answer ${outcome}"><p>${frames[0].lines.join('\n')}</p></div>`;
  render(find('#story'), html`<p class="mono">${game.input}</p>${answer}`);
  return () => '';
}

/**
 * @param {Timeline<Game, Frame>} timeline
 * @returns {Stage}
 */
export function stageFor(timeline) {
  switch (timeline.game.type) {
    case 'race':
      return raceStage(/** @type {Timeline<Race, RaceFrame>} */ (timeline));
    case 'pokemon':
      return adventureStage(/** @type {Timeline<Adventure, AdventureFrame>} */ (timeline));
    default:
      return calculationStage(/** @type {Timeline<Calculation, TextFrame>} */ (timeline));
  }
}
