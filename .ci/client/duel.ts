// Two players duel through a client whose types all come from /v3/api-docs.
import { createHash, randomBytes, randomInt, randomUUID } from 'node:crypto';
import createClient from 'openapi-fetch';
import type { components, paths } from './api.js';

type Game = components['schemas']['GameView'];
type Problem = components['schemas']['Problem'];

const baseUrl = process.argv[2];

async function answer<T>(request: Promise<{ data?: T; error?: Problem }>): Promise<T> {
  const { data, error } = await request;
  if (data === undefined) {
    throw new Error(`${error?.code}: ${error?.detail}`);
  }
  return data;
}

function asMatch(game: Game) {
  if (!('phase' in game)) {
    throw new Error(`Game ${game.game} is no match`);
  }
  return game;
}

async function register(name: string) {
  const body = { name: `${name} ${randomBytes(3).toString('hex')}` };
  const { token } = await answer(createClient<paths>({ baseUrl }).POST('/api/v1/players', { body }));
  const secret = randomBytes(32).toString('hex');
  return {
    api: createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } }),
    secret,
    pledge: createHash('sha256').update(`rollbook-pledge:${secret}`).digest('hex'),
  };
}

const host = await register('Ash');
const players = [host, await register('Misty')];

let match = asMatch(await answer(host.api.POST('/api/v1/games', { body: { type: 'duel', options: { turnSeconds: 600 } } })));
const { invite } = match;
const params = { path: { game: match.game } };

for (const { api, pledge } of players) {
  await answer(api.POST('/api/v1/games/{game}/join', { params, body: { invite, pledge } }));
}
for (const { api, secret } of players) {
  match = asMatch(await answer(api.POST('/api/v1/games/{game}/reveal', { params, body: { secret } })));
}

while (match.phase !== 'over') {
  for (const { api } of players) {
    const { moves } = await answer(api.GET('/api/v1/games/{game}', { params }));
    const earnest = moves.filter((move) => !move.givesUp);
    const body = earnest[randomInt(Math.max(1, earnest.length))];
    if (body !== undefined) {
      const once = { ...params, header: { 'Idempotency-Key': randomUUID() } };
      match = asMatch(await answer(api.POST('/api/v1/games/{game}/moves', { params: once, body })));
    }
  }
}

const { verdict } = await answer(host.api.GET('/api/v1/games/{game}/verify', { params }));
const winners = match.seats.filter(({ seat }) => match.winners.includes(seat)).map(({ player }) => player);
console.log(JSON.stringify({ game: match.game, turns: match.step, winners, verdict }));
