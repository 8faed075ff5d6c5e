// Nothing of the enemy in any byte that a side is sent.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { post, Table, top } from "./support.js";

/** Every reading that the link has, of its own ids and of `guesses`, with its headers. */
async function everythingAt(link, guesses) {
  const get = async (name) => {
    const response = await fetch(`${link}/${name}`);
    assert.equal(response.status, 200, name);
    return [await response.text(), ...response.headers].join("\n");
  };
  const { forces } = await (await fetch(`${link}/state`)).json();
  const { views } = await (await fetch(`${link}/about`)).json();
  const names = ["", "about", "state", "log?count=999", "commands"];
  names.push(...views.map((title) => `view?title=${title}`));
  names.push(...[...forces.map(({ id }) => id), ...guesses].map((id) => `unit?id=${id}`));
  names.push(...[forces[1].id, ...guesses.slice(0, 1)].map((id) => `commands?id=${id}`));
  const all = [];
  for (const name of names) all.push(await get(name));
  for (const line of ["state", "tree", "log", "todo", "requests", "find a"]) {
    all.push(JSON.stringify(await post(link, line)));
  }
  return all;
}

test("a side is sent the same bytes whatever its enemy does", async (t) => {
  const table = await Table.serving(t, undefined, "call FOO P roll 2");
  const guesses = ["K1", "K1.1", "german", "CANARY"];
  const links = [table.links.sides.british, table.links.players.Attacker];
  const everything = () => Promise.all(links.map((link) => everythingAt(link, guesses)));
  const before = await everything();

  await post(table.links.sides.german, "order K1 full-advance");
  table.enter("accept 1", 'set K1.1 name "Canary"', 'set PZ player "Canary"', "lose K1.2");
  table.enter("morale K1", "note canary", "undo", "correct 2 drop");
  table.serveAgain("--revoke", "german");
  assert.deepEqual(await everything(), before);

  table.enter("reveal K1.1");
  assert.match((await everything()).join(), /Canary/);
});

for (const game of ["bridge", "hott", "hotspots"]) {
  test(`no canary reaches a side in ${game}`, async (t) => {
    const table = await Table.serving(t, `tests/games/${game}.xml`);
    const script = readFileSync(join(top, `tests/games/${game}.txt`), "utf8").split("\n");
    for (const line of script.slice(0, 25)) await post(table.links.umpire, line);
    const { stands } = table.enter("state");

    for (const [side, link] of Object.entries(table.links.sides)) {
      const known = (await (await fetch(`${link}/state`)).json()).forces.map(({ id }) => id);
      const hidden = stands.map(({ id }) => id).filter((id) => !known.includes(id));
      assert.ok(hidden.length > 0);
      const canary = `canary-for-${side}`;
      table.enter(...["name", "player"].map((key) => `set ${hidden.join(" ")} ${key} ${canary}`));
      assert.match(await (await fetch(`${table.links.umpire}/state`)).text(), RegExp(canary));
      assert.doesNotMatch((await everythingAt(link, hidden)).join(), RegExp(canary));
    }
  });
}
