/** One odd value is planted at a random place among records that look alike. The view must have it, and its record's name. */
import { MemoryStore } from "@pith/ccr-cache";
import { expect, test } from "vitest";
import { createCompactor } from "../src/index.js";
import { seeded } from "./seeded.js";

const NOUNS =
  "berth crane pilot tariff voyage pallet customs ledger parcel route quay fleet permit haul escrow gate".split(" ");
const VERBS = "Load Weigh Seal Export Cancel Renew Split Merge".split(" ");

/** A field's name, its usual values and the odd one. */
const FIELDS = [
  ["status", () => 200, "500"],
  ["status", ({ pick }) => pick([200, 200, 200, 201, 204, 304, 404]), "503"],
  ["retention", () => 604800, "61"],
  ["region", () => "us-east-1", "ap-south-2"],
  ["mode", ({ pick }) => pick(["standard", "express"]), "manual"],
  ["encrypted", () => "true", "false"],
  ["image", () => "api:5.2.1", "api:5.1.9"],
  ["took", ({ below }) => `${20 + below(70)}ms`, "48211ms"],
  ["amount", ({ below }) => (10 + below(9000) / 100).toFixed(2), "-73.15"],
];

const time = (at) => new Date(Date.UTC(2027, 0, 1) + at * 7000).toISOString();
const json = (value) => (/^(?:-?[\d.]+|true|false)$/.test(value) ? value : `"${value}"`);
const entry = ({ name, key, value, id, size, title }) =>
  `{"name":"${name}","id":"${id}","title":"${title}","${key}":${json(value)},"size":${size}}`;
const each = (write) => (records) => records.map((record) => `${write(record)}\n`).join("");
const pretty = (text) => JSON.stringify(JSON.parse(text), null, 2);

/** For each kind: the command, the fewest records, and how they are written. */
const KINDS = {
  "log lines": [
    "./server",
    130,
    each(({ at, name, key, value, size }) => `${time(at)} INFO handled /desks/${name} ${key}=${value} bytes=${size}`),
  ],
  "log lines without keys": [
    "docker logs api",
    130,
    each(
      ({ at, name, value, size }) =>
        `10.0.0.${size % 200} - - [01/Jan/2027:${time(at).slice(11, 19)} +0000] "GET /${name} HTTP/1.1" ${value} ${size}`,
    ),
  ],
  "JSON log lines": [
    "kubectl logs api",
    130,
    each(
      ({ at, name, key, value, id }) =>
        `{"time":"${time(at)}","level":"info","msg":"handled","desk":"${name}","${key}":${json(value)},"trace":"${id}"}`,
    ),
  ],
  "a script's lines": ["./audit", 600, each(({ name, key, value, title }) => `${name}: ${title} (${key} ${value})`)],
  "tabbed rows": ["./report", 400, each(({ at, name, value, title }) => [name, title, value, time(at)].join("\t"))],
  "CSV rows": [
    "./report",
    400,
    (records) =>
      `name,title,${records[0].key},size\n${each(({ name, value, title, size }) => [name, title, value, size].join())(records)}`,
  ],
  "padded rows": [
    "kubectl get desks",
    600,
    (records) =>
      `${"NAME".padEnd(30)}${"VALUE".padEnd(14)}ID\n${each(({ name, value, id }) => name.padEnd(30) + value.padEnd(14) + id)(records)}`,
  ],
  "JSON entries": ["curl api/desks", 300, (records) => `{"items":[${records.map(entry)}]}`],
  "members of a JSON object": [
    "curl api/desks",
    200,
    (records) => pretty(`{${records.map((record) => `"${record.name}":${entry(record)}`)}}`),
  ],
  "YAML items": [
    "./desks -o yaml",
    250,
    (records) =>
      `items:\n${each(({ name, key, value, id }) => `- name: ${name}\n  uid: ${id}\n  spec:\n    ${key}: ${value}\n    replicas: 3`)(records)}`,
  ],
  manifests: [
    "helm template .",
    50,
    each(
      ({ name, key, value }) =>
        `---\napiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: ${name}\n  labels:\n    team: depot\nspec:\n  replicas: 3\n  template:\n    spec:\n      containers:\n        - name: app\n          env:\n${NOUNS.map((noun) => `            - name: ${noun.toUpperCase()}_URL\n              value: http://${noun}`).join("\n")}\n          ${key}: ${value}`,
    ),
  ],
  resources: [
    "terraform plan",
    90,
    each(
      ({ name, key, value, id }) =>
        `  # queue.${name} will be updated in-place\n  ~ resource "queue" "${name}" {\n        id = "${id}"\n      ~ ${key} = null -> ${value}\n      ~ tags = {\n          + "centre" = "logistics"\n            "team"   = "depot"\n        }\n        # (11 unchanged attributes hidden)\n    }\n`,
    ),
  ],
  paragraphs: [
    "./desks describe",
    250,
    each(({ name, key, value, id }) => `Name: ${name}\nID: ${id}\n${key}: ${value}\nOwner: depot\n`),
  ],
  hunks: [
    "git diff",
    200,
    each(
      ({ name, key, value, id }) =>
        `diff --git a/${name}.py b/${name}.py\nindex ${id.slice(0, 7)}..${id.slice(5)} 100644\n--- a/${name}.py\n+++ b/${name}.py\n@@ -1,3 +1,3 @@\n import depot\n-${key} = depot.setting()\n+${key} = "${value}"\n depot.start()`,
    ),
  ],
  "changes of a plain diff": [
    "diff old new",
    400,
    each(
      ({ at, name, key, value, size }) =>
        `${at * 3 + 1}c${at * 3 + 1}\n< ${name} ${key}=unset v1.${size % 30}.0\n---\n> ${name} ${key}=${value} v1.${size % 30}.1`,
    ),
  ],
  "version bumps in a plain diff": [
    "diff old new",
    300,
    each(({ at, name, key, value, size, isPlanted }) => {
      const [before, after] = [0, 1].map((patch) => `"@depot/${name}": "^${size % 9}.${size % 30}.${patch}"`);
      return `${at * 3 + 1}c${at * 3 + 1}\n< ${before},\n---\n> ${isPlanted ? `"${name}": { "${key}": ${json(value)} }` : after},`;
    }),
  ],
  "search hits": [
    "grep -rn configure src",
    700,
    each(
      ({ at, name, key, value }) => `src/part${at >> 4}.ts:${at + 1}:  configure("${name}", { ${key}: "${value}" });`,
    ),
  ],
};

function recordsOf(random, count, [key, usual, odd]) {
  const { below, pick, hex } = random;
  const letters = (at) =>
    at.toString(20).replace(/./g, (digit) => "bcdfghjklmnpqrstvwxz"[Number.parseInt(digit, 20)] + "aeiou"[at % 5]);
  const nameOf = pick([
    (at) => `desk-${1000 + at}`,
    (at) => `${pick(NOUNS)}-${letters(400 + at)}`,
    (at) => letters(8000 + at),
  ]);
  const records = Array.from({ length: count }, (_, at) => ({
    at,
    key,
    name: nameOf(at),
    value: `${usual(random)}`,
    id: hex(12),
    size: 1000 + below(3000),
    title: [pick(VERBS), "the", ...Array.from({ length: 1 + below(4) }, () => pick(NOUNS))].join(" "),
  }));
  return { records, planted: Object.assign(pick(records), { value: odd, isPlanted: true }) };
}

test.each(Object.entries(KINDS))(
  "at least 99 of 100 odd values are shown among %s",
  async (kind, [command, least, write]) => {
    const pith = createCompactor({ store: new MemoryStore() });
    const lost = [];
    let folded = 0;
    for (let trial = 0; trial < 100; trial++) {
      const random = seeded(`${kind} ${trial}`);
      const { records, planted } = recordsOf(random, least + random.below(least * 2), FIELDS[trial % FIELDS.length]);
      const stdout = write(records);
      const { text } = await pith.compact({ command, stdout, exitCode: 0 });
      if (text.length < stdout.length * 0.8) folded++;
      const value = new RegExp(`(?<![\\w.-])${planted.value}(?![\\w.])`);
      if (!text.includes(planted.name) || !value.test(text)) lost.push(planted);
    }
    expect(folded).toBeGreaterThan(50);
    expect(lost.slice(1)).toEqual([]);
  },
);
