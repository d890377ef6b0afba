import { expect, test } from "vitest";
import { breaksIn, claude } from "./claude-conversation.js";

test("a request that is too long is sent again with a batch", async () => {
  const { provider, start, work, refusals } = claude();
  provider.window = 20_000;
  expect(await work((await start()).url, 14)).toBe(200);
  expect(refusals()).toBeGreaterThan(0);
  expect(breaksIn(provider.bodies)).toHaveLength(refusals());
});

test("a refusal for another reason is sent once, and changes nothing", async () => {
  const { provider, start, work, refusals } = claude();
  const { url } = await start();
  for (const count of [15, 5]) {
    await work(url, count);
    provider.refuses = () => "Your credit balance is too low to access the Anthropic API.";
    expect(await work(url, 1)).toBe(400);
    provider.refuses = () => undefined;
  }
  await work(url, 15);
  expect([refusals(), breaksIn(provider.bodies)]).toEqual([2, [15, 30]]);
});

test("a batch is given up only if the request is taken without it, and after two no more are tried", async () => {
  const { provider, start, work, thoughts, refusals } = claude();
  provider.refuses = (body) => body.includes("… old") && "The request is not valid.";
  for (const count of [15, 20, 25]) expect(await work((await start()).url, count)).toBe(200);
  expect([refusals(), breaksIn(provider.bodies), thoughts()]).toEqual([2, [], 59]);

  const either = claude();
  const { url } = await either.start();
  await either.work(url, 15);
  either.provider.refuses = () => "The request is not valid.";
  expect(await either.work(url, 1)).toBe(400);
  either.provider.refuses = () => undefined;
  await either.work(url, 1);
  expect(breaksIn(either.provider.bodies)).toEqual([15]);
});

test("a batch at a window that is nearly full is given up too, if the request is taken without it", async () => {
  const { provider, start, work, thoughts, refusals } = claude();
  provider.refuses = (body) => body.includes("… old") && "The request is not valid.";
  const { url } = await start({ settings: { contextWindow: 20_000 } });
  expect(await work(url, 14)).toBe(200);
  expect([refusals(), breaksIn(provider.bodies), thoughts()]).toEqual([2, [], 13]);

  provider.refuses = (body) => !body.includes("… old") && "prompt is too long";
  expect(await work(url, 1)).toBe(200);
});

test("a refused batch stays as it was if the request is too long without it", async () => {
  const { provider, start, work, refusals } = claude();
  const { url } = await start({ settings: { contextWindow: 20_000 } });
  const batches = [];
  provider.refuses = (body) =>
    body.includes("… old") ? batches.push(body) && "The request is not valid." : batches[0] && "prompt is too long";
  expect([await work(url, 14), refusals()]).toEqual([400, 2]);
  provider.refuses = () => undefined;
  await work(url, 1);
  expect(provider.raw.at(-1)).toBe(batches[0]);
});

test("an old edit that the provider names goes as it came, and the others stay", async () => {
  const { provider, start, work } = claude();
  const { url } = await start();
  await work(url, 20);
  const digests = () => provider.bodies.at(-1).split("… old").length;
  const before = digests();
  provider.refuses = (body) => body.includes("… old read of part2.py") && "messages.6.content.0: not valid";
  expect(await work(url, 3)).toBe(200);
  expect([digests(), breaksIn(provider.bodies)]).toEqual([before - 1, [15, 20]]);
});

test("in a conversation that began without Pith, the thinking in doubt is left out once, and retirement goes on", async () => {
  const { provider, start, work, refusals } = claude();
  const { url, upstream } = await start();
  await work(upstream, 20);
  expect(await work(url, 20)).toBe(200);
  expect([refusals(), breaksIn(provider.bodies)]).toEqual([1, [20, 30]]);
  expect(JSON.parse(provider.bodies.at(-1)).messages[1].content[0].type).toBe("thinking");
});
