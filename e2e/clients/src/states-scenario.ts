/** One short conversation in a state in which Pith does less than it could, and what `doctor` then says. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Account } from "./account.js";
import type { ClientName } from "./clients.js";
import { FOOTER } from "./fetch.js";
import { binOf } from "./install.js";
import { type Login, withDefaultModel } from "./logins.js";
import { createMachine, type Machine, PITH, underEtc, writeFiles } from "./machine.js";
import { type ScriptedModel, startModel } from "./model.js";
import { type Outcome, outcomesOf } from "./outcome.js";

export interface State {
  title: string;
  login: Login;
  account?: Account;
  /** A release of the client other than the latest. */
  version?: string;
  /** Files of the machine's `/etc`. */
  etc?: Record<string, string>;
  /** Runs after `pith install`. */
  arrange?(machine: Machine, model: ScriptedModel): unknown;
  /** Starts the client in another way than by its plain name and usual arguments. */
  argv?(machine: Machine): string[];
  /** What the model gets. With `passing`, a failing run is not folded. */
  gets: "history" | "new results" | "passing" | "nothing";
  /** What `doctor` must give as the cause. */
  cause?: RegExp;
  /** Only a conversation shows this state. */
  isUnforeseen?: boolean;
  /** What the user must be told as the client starts. */
  notice?: RegExp;
}

const TESTS = readFileSync(fileURLToPath(new URL("../project/cart.test.mjs", import.meta.url)), "utf8");
const VERDICTS = {
  history: "history and new results",
  "new results": "new results only",
  passing: "new results only",
  nothing: "nothing",
};

export async function runStateScenario(name: ClientName, state: State): Promise<Outcome[]> {
  const { login, gets, cause = /$/ } = state;
  const client = withDefaultModel(name, login);
  const test = `${process.execPath} --test-reporter=spec cart.test.mjs`;
  const script = [client.shell(test), client.shell(`BREAK=1 ${test}`)];
  const model = await startModel(script, { account: { ...login, ...state.account } });
  const machine = createMachine(name, login, binOf(name, state.version));
  const prefix = state.etc ? underEtc(machine, state.etc) : [];

  async function doctorSaysSo(): Promise<string> {
    const { status, output } = await machine.exec([...prefix, PITH, "doctor", name]);
    const verdict = output.trimEnd().split("\n").at(-1)!;
    assert.ok(verdict.startsWith(`${name}: ${VERDICTS[gets]}`) && cause.test(verdict), output);
    assert.equal(status, gets === "nothing" ? 1 : 0, output);
    assert.ok(gets !== "passing" || !output.includes("a failing test run is shrunk"), output);
    return verdict;
  }

  return outcomesOf({ model, machines: [machine] }, async (check) => {
    writeFiles(machine.project, { "cart.test.mjs": TESTS });
    assert.equal((await machine.exec([...prefix, PITH, "install", name])).status, 0);
    await state.arrange?.(machine, model);
    if (!state.isUnforeseen) await check("doctor foresees it", async () => void (await doctorSaysSo()));
    const { status, output } = await (state.argv ? machine.exec(state.argv(machine)) : machine.runClient(prefix));
    await check(`the agent works, and of Pith its model gets: ${gets}`, () => {
      assert.ok(status === 0 && model.results.length === script.length, output.slice(-2000));
      const folded = model.results.map(({ text }) => FOOTER.test(text));
      assert.deepEqual(folded, [gets !== "nothing", gets !== "nothing" && gets !== "passing"]);
      if (state.notice) assert.match(output, state.notice);
    });
    await check("doctor names it", doctorSaysSo);
  });
}
